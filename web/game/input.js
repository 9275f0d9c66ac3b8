// Keys, pointers, the focus and the text field. miniquad's own handlers lose a release outside the
// canvas, never report Command, and leave the browser its shortcuts.

import { canvas, drawNow, isPhone, send, wake } from "./screen.js";

const field = /** @type {HTMLInputElement} */ (document.getElementById("field"));
const [SHIFT, CONTROL, ALT] = [1, 2, 4];
/** miniquad's numbers for the left, middle and right buttons. */
const BUTTONS = [0, 2, 1];
/** Its numbers for what a finger does. @type {Record<string, number>} */
const PHASES = { pointerdown: 10, pointermove: 11, pointerup: 12, pointercancel: 13 };
/** Its loader has the wrong numbers for these. @type {Record<string, number>} */
const KEY_NUMBERS = { Quote: 39, Slash: 47 };
/** In CSS pixels. */
const EDGE = 30;
const LEFT_TO_BROWSER = /^(Shift|Control|Alt|Meta|OS|F5$|F6$|F11$|F12$|Browser|Audio|Media|Unidentified|$)/;
/** With Ctrl or Command the browser keeps every key but these. */
const SHORTCUTS = /^([dosyz]|arrow.*)$/;

/** What each letter key was seen to print, by what a US keyboard has there. @type {Map<string, string>} */
const printed = new Map();
let isButtonDown = false;
/** Whether a key has been pressed outside the text field, which a phone's own keyboard can't do. */
let hasSeenKey = false;
/** What has been typed in the field since the game last asked. @type {string | null} */
let entered = null;

/** A browser allows copying, fullscreen and a phone's keyboard only while it handles a gesture. */
function actNow() {
  // One frame takes the input, and the next shows what it led to.
  drawNow();
  drawNow();
}

const keyNumber = (/** @type {string} */ code) => KEY_NUMBERS[code] ?? into_sapp_keycode(code) ?? 0;

/** @type {(code: string, modifiers: number, isRepeat: boolean) => void} */
function press(code, modifiers, isRepeat) {
  send((game) => game.key_down(keyNumber(code), modifiers, isRepeat));
}

function release(/** @type {string} */ code) {
  send((game) => game.key_up(keyNumber(code), 0));
}

export function pressEscape() {
  press("Escape", 0, false);
  release("Escape");
}

/** Presses the key that prints this letter, with Ctrl. */
export function pressShortcut(/** @type {string} */ letter) {
  const place = [...printed].find(([, it]) => it === letter)?.[0] ?? letter.toUpperCase();
  press(`Key${place}`, CONTROL, false);
  release(`Key${place}`);
}

function onKeyDown(/** @type {KeyboardEvent} */ event) {
  const { code, shiftKey, altKey } = event;
  const [key, hasControl] = [event.key.toLowerCase(), event.ctrlKey || event.metaKey];
  const place = { Semicolon: ";", Comma: ",", Period: ".", Slash: "/" }[code] ?? /^Key(.)/.exec(code)?.[1];
  if (place && /^[!-~]$/.test(key) && !shiftKey && !altKey) printed.set(place, key);
  const name = (place && (printed.get(place) ?? place.toLowerCase())) || key;
  // Ctrl+V comes back as a paste, with its text.
  if (LEFT_TO_BROWSER.test(code) || (hasControl && name === "v")) return;
  hasSeenKey = true;
  if (hasControl ? SHORTCUTS.test(name) : !altKey) event.preventDefault();
  press(code, (shiftKey ? SHIFT : 0) | (hasControl ? CONTROL : 0) | (altKey ? ALT : 0), event.repeat);
  if (hasControl) actNow();
  else if (event.key.length === 1) send((game) => game.key_press(event.key.charCodeAt(0)));
}

/** @returns {[number, number]} */
function pixel(/** @type {PointerEvent} */ event) {
  return [event.offsetX * devicePixelRatio, event.offsetY * devicePixelRatio];
}

function onPointer(/** @type {PointerEvent} */ event) {
  const { type, pointerId } = event;
  const [at, button] = [pixel(event), BUTTONS[event.button] ?? 0];
  if (type === "pointerdown") canvas.setPointerCapture(pointerId);
  if (event.pointerType === "touch") {
    send((game) => game.touch(PHASES[type], pointerId, ...at));
  } else if (type === "pointermove") {
    send((game) => game.mouse_move(...at));
  } else {
    isButtonDown = type === "pointerdown";
    if (type !== "pointercancel") send((game) => game[isButtonDown ? "mouse_down" : "mouse_up"](...at, button));
  }
  if (type === "pointerup") actNow();
}

/** A phone may end a hidden page without a word, so the game gets a frame to save in. */
export function onFocus(/** @type {boolean} */ hasFocus) {
  send((game) => game.focus(hasFocus));
  drawNow();
}

export function listen() {
  canvas.addEventListener("keydown", onKeyDown);
  addEventListener("keyup", ({ code }) => LEFT_TO_BROWSER.test(code) || release(code));
  for (const kind of Object.keys(PHASES)) canvas.addEventListener(kind, (event) => onPointer(/** @type {PointerEvent} */ (event)));
  canvas.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType !== "touch" && !isButtonDown) send((game) => game.mouse_move(-1, -1));
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // The mouse events that follow a tap would take the focus from a field that it has opened.
  canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  // An iPhone takes a swipe from the edge for Back or Forward, whatever `touch-action` says.
  canvas.addEventListener("touchstart", (event) => {
    const isAtEdge = (/** @type {Touch} */ { clientX }) => Math.min(clientX, innerWidth - clientX) < EDGE;
    if (event.cancelable && [...event.changedTouches].some(isAtEdge)) event.preventDefault();
  }, { passive: false });
  canvas.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) send((game) => game.mouse_wheel(-event.deltaX, -event.deltaY));
  }, { passive: true });
  addEventListener("blur", () => onFocus(false));
  addEventListener("focus", () => onFocus(true));
  addEventListener("pagehide", () => onFocus(false));
  document.addEventListener("visibilitychange", () => onFocus(!document.hidden));
  field.addEventListener("input", () => {
    entered = field.value;
    wake();
  });
  field.addEventListener("keydown", ({ key, isComposing, repeat }) => {
    if ((key === "Enter" || key === "Escape") && !isComposing) press(key, 0, repeat);
  });
}

/** @typedef {{ area: number[], text: string, longest: number, size: number, ink: number[], ground: number[] }} Field */

export const services = {
  hasKeyboard: () => hasSeenKey || !isPhone(),
  areButtonsUp: () => !isButtonDown,
  printedAt: (/** @type {string} */ place) => printed.get(place) ?? place.toLowerCase(),
  takeEntered() {
    const text = entered;
    entered = null;
    return text;
  },
  /** Lays a real field over the drawn one, for the sake of a phone's keyboard and input methods. */
  showField(/** @type {Field | null} */ wanted) {
    const wasHidden = field.hidden;
    field.hidden = !wanted;
    if (!wanted) return void (wasHidden || canvas.focus());
    const [left, top, width, height] = wanted.area.map((pixels) => `${pixels / devicePixelRatio}px`);
    const [color, background] = [wanted.ink, wanted.ground].map((parts) => `rgb(${parts.slice(0, 3)})`);
    // An iPhone zooms in on smaller text.
    const fontSize = `${Math.max(16, wanted.size / devicePixelRatio)}px`;
    Object.assign(field.style, { left, top, width, height, color, background, fontSize });
    if (entered === null && field.value !== wanted.text) field.value = wanted.text;
    if (!wasHidden) return;
    field.maxLength = wanted.longest;
    field.focus();
    field.select();
  },
};
