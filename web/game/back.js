// The browser's Back closes a screen, since each open screen has an entry in the history.
//
// A browser skips entries that were added without a gesture, and Back is none. Yet Back doesn't
// always close a screen: it may pause a match, or ask about a drawing. So there are spare entries.

import { pressEscape } from "./input.js";

const SPARE = 3;

/** How many of our entries lie before the present one, itself included. */
const place = () => /** @type {number} */ (history.state?.place ?? 0);

let lastPlace = place();
let hasGesture = false;
/** Whether we are going back ourselves, to give the entries up. */
let isUnwinding = false;

export function listen() {
  for (const kind of ["keydown", "pointerup"]) addEventListener(kind, () => (hasGesture = true), { capture: true });
  addEventListener("popstate", () => {
    // Following a link pops the state too, and the game then goes to that.
    const isBack = place() < lastPlace && !isUnwinding && !location.hash;
    hasGesture &&= isUnwinding;
    [lastPlace, isUnwinding] = [place(), false];
    if (isBack) pressEscape();
  });
}

export const services = {
  claimBackButton(/** @type {number} */ screens) {
    if (isUnwinding) return;
    if (screens === 0 && place() > 0) {
      isUnwinding = true;
      history.go(-place());
    }
    try {
      for (let last = place(); screens > 0 && hasGesture && last < screens + SPARE; last++) history.pushState({ place: last + 1 }, "");
    } catch {
      // Safari allows only so many entries in a short time. The next gesture tries again.
      hasGesture = false;
    }
    lastPlace = place();
  },
};
