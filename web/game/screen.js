// The canvas, when its frames are drawn, and the words that cover it when it can't be.

export const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("glcanvas"));
const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const status = /** @type {HTMLElement} */ (document.getElementById("status"));

let isRunning = false;
/** The milliseconds for which the last frame said that the next can wait. */
let doze = 0;
let timer = 0;
let request = 0;
let hasLeftFullscreen = false;

/** A tablet counts too. */
export const isPhone = () => matchMedia("(pointer: coarse)").matches;

/** Ends the game, and says why. */
export function stop(/** @type {string} */ words) {
  isRunning = false;
  status.textContent = words;
  cover.hidden = false;
}

export function start() {
  isRunning = true;
  cover.hidden = true;
  canvas.focus();
  drawNow();
}

/** Calls into the game, which is of no more use once it has panicked. */
function enter(/** @type {(game: Game) => void} */ call) {
  try {
    if (isRunning) call(wasm_exports);
  } catch (error) {
    stop("The game has run into a fault of its own. Saved games and drafts are safe: reload the page to go on.");
    throw error;
  }
}

/** Gives the canvas one pixel for each of the screen's, and tells whether that changed it. */
export function fit() {
  const box = canvas.getBoundingClientRect();
  const [width, height] = [box.width, box.height].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
  const hasChanged = canvas.width !== width || canvas.height !== height;
  if (hasChanged) Object.assign(canvas, { width, height });
  return hasChanged;
}

export function drawNow() {
  cancelAnimationFrame(request);
  clearTimeout(timer);
  request = doze = 0;
  enter((game) => {
    if (fit()) game.resize(canvas.width, canvas.height);
    game.frame();
    if (doze > 0) timer = setTimeout(wake, doze);
    else wake();
  });
}

export function wake() {
  request ||= requestAnimationFrame(drawNow);
}

/** Hands the game some input. */
export function send(/** @type {(game: Game) => void} */ event) {
  // The time spent dozing has to pass first, or a snake that this starts would leap.
  if (doze > 0) drawNow();
  doze = 0;
  enter(event);
  wake();
}

function leaveFullscreen() {
  hasLeftFullscreen = true;
  wake();
}

export const services = {
  density: () => devicePixelRatio,
  doze: (/** @type {number} */ milliseconds) => void (doze = milliseconds),
  hasFullscreen: () => Boolean(document.fullscreenEnabled),
  setFullscreen(/** @type {boolean} */ isOn) {
    if (!isOn) return void (document.fullscreenElement && document.exitFullscreen());
    if (!document.fullscreenEnabled || navigator.userActivation?.isActive === false) return leaveFullscreen();
    document.documentElement.requestFullscreen().catch(leaveFullscreen);
  },
  hasLeftFullscreen() {
    const answer = hasLeftFullscreen;
    hasLeftFullscreen = false;
    return answer;
  },
};

document.addEventListener("fullscreenchange", () => document.fullscreenElement || leaveFullscreen());
addEventListener("resize", wake);
