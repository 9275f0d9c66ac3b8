// A Worker with a second instance of the game, which only answers requests. Its first message is
// the compiled module, and each later one a request.

import { bridge } from "./bridge.js";

/** @type {Game} */
let game;
/** @type {Uint8Array} */
let request;

const services = {
  request: () => request,
  answer: (/** @type {Uint8Array<ArrayBuffer>} */ bytes) => postMessage(bytes, { transfer: [bytes.buffer] }),
};

/** @type {WebAssembly.ModuleImports} */
const noWindow = new Proxy({}, {
  get: (_, name) => () => {
    throw new Error(`a thinker has no ${String(name)}`);
  },
});

onmessage = ({ data }) => {
  if (data instanceof Uint8Array) {
    request = data;
    game.think();
  } else {
    const imports = { env: noWindow, page: bridge(services, () => game.memory) };
    game = /** @type {Game} */ (/** @type {unknown} */ (new WebAssembly.Instance(data, imports).exports));
  }
};
