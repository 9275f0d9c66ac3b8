// Sound, vibration, and the characters that the game's own font lacks.

/** @type {AudioContext | undefined} */
let audio;
const pad = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d", { willReadFrequently: true })
);

/**
 * A browser lets sound start only after a gesture, and a phone stops it again for a call. On an
 * iPhone only the end of a tap counts.
 */
export function listen() {
  const unlock = () => {
    if (navigator.userActivation?.hasBeenActive === false) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  };
  for (const kind of ["keydown", "pointerup", "touchend"]) addEventListener(kind, unlock, { capture: true });
}

export const services = {
  // Before the first gesture is over, a browser refuses with an error in its console.
  buzz: (/** @type {number} */ milliseconds) => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(milliseconds),
  /** @type {(sampleRate: number, bytes: Uint8Array<ArrayBuffer>) => void} */
  play: (sampleRate, bytes) => {
    // Sounds that waited for the first tap would all come at once.
    if (audio?.state !== "running") return;
    const samples = new Float32Array(bytes.buffer);
    const buffer = new AudioBuffer({ sampleRate, length: samples.length });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    source.start();
  },
  /**
   * Returns the character's box, measured from the pen, its advance, and its coverage.
   * @type {(character: string, size: number) => object}
   */
  glyph: (character, size) => {
    const font = `500 ${size}px system-ui, sans-serif`;
    pad.font = font;
    const metrics = pad.measureText(character);
    const [left, top] = [metrics.actualBoundingBoxLeft, metrics.actualBoundingBoxAscent].map(Math.ceil);
    const width = Math.max(1, left + Math.ceil(metrics.actualBoundingBoxRight));
    const height = Math.max(1, top + Math.ceil(metrics.actualBoundingBoxDescent));
    // Sizing a canvas clears it, and its font too.
    Object.assign(pad.canvas, { width, height });
    pad.font = font;
    pad.fillText(character, left, top);
    const coverage = [...pad.getImageData(0, 0, width, height).data.filter((_, byte) => byte % 4 === 3)];
    return { bounds: [-left, -top, width, height], advance: metrics.width, coverage };
  },
};
