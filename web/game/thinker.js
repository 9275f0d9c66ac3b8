// Workers, each with a second instance of the game that only answers requests.

import { bridge } from "./bridge.js";
import { tell } from "./news.js";

/**
 * A Worker's whole program. Its first message is the compiled module, and each later one a request.
 * It is sent as text, so it can use nothing else in this file.
 * @param {typeof bridge} connect
 */
function think(connect) {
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
      const imports = { env: noWindow, page: connect(services, () => game.memory) };
      game = /** @type {Game} */ (/** @type {unknown} */ (new WebAssembly.Instance(data, imports).exports));
    }
  };
}

/** A page may stay open long after its version has left the server, so a Worker needs no file. */
const PROGRAM = URL.createObjectURL(new Blob([`(${think})(${bridge})`], { type: "text/javascript" }));

/** @param {WebAssembly.Module} module */
export function thinkers(module) {
  /** @type {Map<number, Worker>} */
  const workers = new Map();
  let count = 0;
  return {
    startThinker() {
      const [id, worker] = [count++, new Worker(PROGRAM)];
      worker.onmessage = ({ data }) => tell({ Answers: id }, data);
      worker.onerror = () => tell({ Failed: id });
      worker.postMessage(module);
      workers.set(id, worker);
      return id;
    },
    /** @type {(id: number, request: Uint8Array<ArrayBuffer>) => void} */
    think: (id, request) => workers.get(id)?.postMessage(request, [request.buffer]),
    endThinker(/** @type {number} */ id) {
      workers.get(id)?.terminate();
      workers.delete(id);
    },
  };
}
