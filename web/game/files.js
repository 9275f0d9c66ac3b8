// What is kept and what is passed on: storage, files, the clipboard, and links.

import { canvas, isPhone } from "./screen.js";
import { pressShortcut } from "./input.js";
import { tell } from "./news.js";

/** It stays in the page, since WebKit forgets a loose one while the player is choosing. */
const picker = /** @type {HTMLInputElement} */ (document.getElementById("picker"));
const MOST_MEBIBYTES = 16;
const PRECIOUS = /^smart-snake\/(scores\.json|levels\/)/;
/** @type {Record<string, string>} */
const TYPES = { txt: "text/plain", json: "application/json", zip: "application/zip", gif: "image/gif" };
const OWN_GAME = "smart-snake/own-game";

/**
 * @param {() => Storage} find
 * @returns {Record<string, string> | undefined}
 */
function allowed(find) {
  try {
    if (find().length >= 0) return find();
  } catch {
    // Even looking at it is refused.
  }
  return undefined;
}

function warnOfNoStorage() {
  tell({ Warning: "This browser doesn't let the game store anything, so scores and levels last only until you leave" });
  return {};
}

/** @type {Record<string, string>} */
const storage = allowed(() => localStorage) ?? warnOfNoStorage();
/** It outlasts a reload, and no other tab sees it. */
const tabStorage = allowed(() => sessionStorage) ?? {};
/** The text of the paste that the game is about to ask for. @type {string | undefined} */
let pasted;

let hasAskedToPersist = false;

/** Some browsers put this to the player, so it waits until there is something to keep. */
function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

async function receive(/** @type {FileList | null | undefined} */ files) {
  for (const file of [...(files ?? [])]) {
    try {
      if (file.size > MOST_MEBIBYTES << 20) throw new Error(`in a browser the limit is ${MOST_MEBIBYTES} MiB`);
      tell({ File: file.name }, new Uint8Array(await file.arrayBuffer()));
    } catch (error) {
      tell({ Warning: `Can't open ${file.name}: ${/** @type {Error} */ (error).message}` });
    }
  }
}

function followLink() {
  if (!location.hash) return;
  tell({ Link: location.hash });
  // Once play has begun, a reload should go on with it rather than open the link afresh.
  const forget = () => history.replaceState(null, "", location.pathname + location.search);
  for (const kind of ["keydown", "pointerdown"]) canvas.addEventListener(kind, forget, { once: true, capture: true });
}

/** Offers something in a phone's share sheet, and tells whether there was one that took it. */
async function share(/** @type {ShareData} */ data) {
  if (!isPhone() || !navigator.canShare?.(data)) return false;
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    // The player has closed the sheet, or it is open already.
    return ["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name);
  }
}

export function listen() {
  followLink();
  addEventListener("hashchange", followLink);
  addEventListener("storage", () => tell({ Stored: null }));
  picker.addEventListener("change", async () => {
    await receive(picker.files);
    // Or else choosing the same file again would be no change.
    picker.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer?.files);
  });
  addEventListener("paste", (event) => {
    if (event.target instanceof HTMLInputElement) return;
    pasted = event.clipboardData?.getData("text");
    pressShortcut("v");
  });
}

export const services = {
  site: () => location.origin + location.pathname,
  parameter: (/** @type {string} */ name) => new URLSearchParams(location.search).get(name),
  storedKeys: () => Object.keys(storage),
  stored: (/** @type {string} */ key) => storage[key],
  unstore: (/** @type {string} */ key) => void delete storage[key],
  /** @type {(key: string, value: string) => boolean} */
  store: (key, value) => {
    try {
      storage[key] = value;
      if (PRECIOUS.test(key)) askToPersist();
      return true;
    } catch {
      return false;
    }
  },
  ownGame: () => tabStorage[OWN_GAME],
  setOwnGame(/** @type {string} */ key) {
    try {
      tabStorage[OWN_GAME] = key;
    } catch {
      // A reload then offers the last game of any tab.
    }
  },
  pickFile: () => picker.click(),
  /**
   * The browser inside a chat app drops a download without a word, so sharing comes first.
   * @type {(name: string, bytes: Uint8Array<ArrayBuffer>) => Promise<void>}
   */
  download: async (name, bytes) => {
    const type = TYPES[name.split(".").pop() ?? ""];
    if (await share({ files: [new File([bytes], name, { type })] })) return;
    const href = URL.createObjectURL(new Blob([bytes]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  async copy(/** @type {string} */ text) {
    if (await share({ text })) return tell({ Shared: null });
    try {
      await navigator.clipboard.writeText(text);
      tell({ Copied: true });
    } catch {
      // A page served without https has no clipboard.
      prompt("Copy this:", text);
      tell({ Copied: false });
    }
  },
  async paste() {
    const text = pasted;
    pasted = undefined;
    try {
      tell({ Pasted: text ?? (await navigator.clipboard.readText()) });
    } catch {
      tell({ Pasted: null });
    }
  },
};
