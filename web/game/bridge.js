// The page's end of `src/platform/page.rs`.

/**
 * Functions that the game calls by name. Each gets JSON values, and then bytes. It returns bytes,
 * or a JSON value.
 * @typedef {Record<string, (...values: any[]) => unknown>} Services
 */

/**
 * A Worker gets this function as text, so it can use nothing else in this file.
 * @param {Services} services
 * @param {() => WebAssembly.Memory} memory
 * @returns {WebAssembly.ModuleImports}
 */
export function bridge(services, memory) {
  const [decoder, encoder] = [new TextDecoder(), new TextEncoder()];
  /** @type {Uint8Array} */
  let answer = new Uint8Array();
  /** @type {(start: number, length: number) => Uint8Array} */
  const view = (start, length) => new Uint8Array(memory().buffer, start >>> 0, length);
  return {
    /** @type {(text: number, textLength: number, bytes: number, length: number) => number} */
    page_call: (text, textLength, bytes, length) => {
      const [name, ...values] = JSON.parse(decoder.decode(view(text, textLength)));
      const result = services[name](...values, view(bytes, length).slice());
      answer = result instanceof Uint8Array ? result : encoder.encode(JSON.stringify(result ?? null));
      return answer.length;
    },
    page_answer: (/** @type {number} */ start) => view(start, answer.length).set(answer),
    page_clock: () => performance.now(),
  };
}
