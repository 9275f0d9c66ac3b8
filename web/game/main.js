// Starts the game, its thinkers and its service worker.

import * as back from "./back.js";
import { bridge } from "./bridge.js";
import * as files from "./files.js";
import * as input from "./input.js";
import * as media from "./media.js";
import * as news from "./news.js";
import * as screen from "./screen.js";
import { thinkers } from "./thinker.js";

const calendar = {
  now: () => Date.now(),
  minutesBehindUtc: () => new Date().getTimezoneOffset(),
  random: () => [...crypto.getRandomValues(new Uint32Array(2))],
};

async function play() {
  // miniquad gets this same context. With an alpha channel the page would show through.
  const graphics = screen.canvas.getContext("webgl", { alpha: false, antialias: false });
  if (!graphics) {
    return screen.stop("The game needs WebGL, which this browser lacks or has turned off. Look for hardware acceleration in its settings, or try another browser.");
  }
  // miniquad's loader raises an alert if this is missing, as in WebKit, though the game never uses it.
  const getExtension = graphics.getExtension.bind(graphics);
  Object.assign(graphics, { getExtension: (/** @type {string} */ name) => (name === "WEBGL_depth_texture" ? {} : getExtension(name)) });
  screen.canvas.addEventListener("webglcontextlost", () => {
    input.onFocus(false);
    screen.stop("The browser has taken the graphics away. Your game is saved: reload the page to go on.");
  });
  const response = await fetch(new URL("smart-snake.wasm", import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // Compiling as it streams would need the server to know the file's type.
  const module = await WebAssembly.compile(await response.arrayBuffer());
  const parts = [back, files, input, media, news, screen].map((part) => part.services);
  const page = bridge(Object.assign({}, calendar, thinkers(module), ...parts), () => wasm_memory);
  const env = { ...importObject.env, setup_canvas_size: screen.fit, run_animation_loop() {}, sapp_set_cursor_grab() {} };
  const instance = await WebAssembly.instantiate(module, { env, page });
  wasm_exports = /** @type {Game} */ (/** @type {unknown} */ (instance.exports));
  wasm_memory = wasm_exports.memory;
  high_dpi = true;
  wasm_exports.main();
  for (const part of [back, files, input, media]) part.listen();
  screen.start();
}

/** A new version takes over at once if nothing has been touched yet, and else at the next start. */
async function keepOffline() {
  let mayReload = Boolean(navigator.serviceWorker.controller);
  for (const kind of ["keydown", "pointerdown", "drop"]) addEventListener(kind, () => (mayReload = false));
  navigator.serviceWorker.addEventListener("controllerchange", () => mayReload && location.reload());
  const registration = await navigator.serviceWorker.register("offline.js");
  // A game on the home screen may go for weeks without being started afresh.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

try {
  if (!document.body.hasAttribute("data-too-old")) await play();
} catch (error) {
  screen.stop(`The game couldn't start: ${/** @type {Error} */ (error).message}. Reload the page to try again.`);
  throw error;
} finally {
  // Without https, or without storage, there is no service worker, and the game needs the network.
  keepOffline().catch(() => {});
}
