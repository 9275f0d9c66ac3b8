// What happens outside the game waits here until its next frame. `News`, in
// `src/platform/browser/mod.rs`, lists the kinds.

import { wake } from "./screen.js";

/** @type {{ news: object, bytes?: Uint8Array }[]} */
const waiting = [];
/** @type {Uint8Array | undefined} */
let attachment;

/** @type {(news: object, bytes?: Uint8Array) => void} */
export function tell(news, bytes) {
  waiting.push({ news, bytes });
  wake();
}

export const services = {
  news() {
    const next = waiting.shift();
    attachment = next?.bytes;
    return next?.news;
  },
  attachment: () => attachment,
};
