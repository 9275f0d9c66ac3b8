// The game in Safari's engine, as WebKitGTK has it. Its driver speaks plain WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOM, desktopGame, linkTo, readBuilt, serve, sleep, storedFiles, until } from "./rig.js";

const KEYS = { Tab: "\uE004", End: "\uE010", Right: "\uE014" };
const folder = mkdtempSync(join(tmpdir(), "smart-snake-"));

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const port = await freePort();
const homes = Object.fromEntries(["XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map((name) => [name, folder]));
const driver = spawn("xvfb-run", ["-a", "dbus-run-session", "WebKitWebDriver", `--port=${port}`], {
  detached: true,
  stdio: "ignore",
  env: { ...process.env, ...homes },
});
after(async () => {
  process.kill(-driver.pid);
  // The desktop's portal has a mount in there, and takes a moment to let go of it.
  await until(() => rm(folder, { recursive: true, force: true }).then(() => true, () => false));
});

async function call(path, body, method = "POST") {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  // An alert fails whatever comes next.
  assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
  return value;
}
await until(() => call("/status", undefined, "GET").catch(() => false));

class Window {
  constructor(id) {
    this.call = (path, body, method) => call(`/session/${id}${path}`, body, method);
  }

  run(script) {
    return this.call("/execute/sync", { script: `return ${script}`, args: [] });
  }

  async visit(url) {
    await (url ? this.call("/url", { url }) : this.call("/refresh", {}));
    await until(() => this.run("document.getElementById('cover')?.hidden"));
    await sleep(300);
  }

  async press(...keys) {
    for (const value of keys.map((key) => KEYS[key] ?? key)) {
      const actions = [{ type: "keyDown", value }, { type: "keyUp", value }, { type: "pause", duration: 150 }];
      await this.call("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    }
  }

  /** Waits for a stored file whose path starts so and whose text has this in it, and returns the text. */
  file(start, part = "") {
    const find = (files) => Object.entries(files).find(([path, text]) => path.startsWith(start) && text.includes(part))?.[1];
    return until(async () => find(storedFiles(await this.run("Object.entries(localStorage)"))), 60);
  }
}

/** WebDriver can't read the console, so the page runs this first. What it notes outlasts a reload. */
function noteFaults() {
  const note = (fault) => (sessionStorage.faults += `${fault}\n`);
  sessionStorage.faults ??= "";
  addEventListener("error", (event) => note(event.message ?? `can't load ${event.target.outerHTML}`), true);
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(`refused ${event.blockedURI}`));
  console.error = console.warn = (...words) => note(words.join(" "));
}

/** Gives a test a fresh browser and site, and fails it on an alert or an error. */
function check(name, play) {
  test(`in WebKit ${name}`, async () => {
    const alwaysMatch = { unhandledPromptBehavior: "dismiss and notify" };
    const [site, { sessionId }] = [await serve(), await call("/session", { capabilities: { alwaysMatch } })];
    const window = new Window(sessionId);
    site.read = async (name) => (name.endsWith("/too-old.js") ? `(${noteFaults})();${await readBuilt(name)}` : readBuilt(name));
    try {
      await play(window, site);
      assert.equal(await window.run("sessionStorage.faults"), "");
    } finally {
      await window.call("", undefined, "DELETE").finally(site.close);
    }
  });
}

check("the game is fetched once, and Tab wins the same game as on the desktop", async (window, site) => {
  const [{ replay }, { read }, fetched] = [desktopGame("9x7"), site, []];
  // The service worker would fetch it again for its cache.
  site.read = async (name) => fetched.push(name) && (name === "offline.js" ? "" : read(name));
  await window.visit(`${site.address}?level=9x7&seed=${replay.seed}`);
  await window.press("Tab", "End");
  assert.equal(JSON.parse(await window.file("replays/recent-")).moves, replay.moves);
  assert.equal(fetched.filter((name) => name.endsWith(".wasm")).length, 1);
});

check("a link opens, and a reload goes on with its game", async (window, site) => {
  await window.visit(site.address + linkTo(`speed: 0\n${ROOM}`));
  await window.press("Right", "s", "d");
  await window.visit();
  await window.press("c", "d", " ");
  await window.file("replays/unfinished-", '"RDRR"');
});

check("a file is opened", async (window, site) => {
  const path = join(folder, "picked.txt");
  writeFileSync(path, ROOM);
  await window.visit(site.address);
  const [picker] = Object.values(await window.call("/element", { using: "css selector", value: "#picker" }));
  await window.call(`/element/${picker}/value`, { text: path });
  await window.file("levels/picked");
});

check("it starts and thinks with no network", async (window, site) => {
  await window.visit(site.address);
  await until(() => window.run("Boolean(navigator.serviceWorker.controller)"));
  site.close();
  await window.visit(`${site.address}?level=4x4`);
  await window.press("Tab", "End");
  await window.file("replays/recent-", '"won"');
});
