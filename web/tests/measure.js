// Prints the browser's figures for docs/figures.md. Run `scripts/web.sh` first.

import { readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { desktopGame, launch, profile, readBuilt, serve, sleep } from "./rig.js";

const TRIES = 5;
const [site, browser] = [await serve(), await launch()];
const report = (what, values) => console.log(`${what}: ${values.map((it) => it.toFixed(0)).join(", ")}`);

const names = readdirSync(new URL("../../dist/web", import.meta.url), { recursive: true }).filter((it) => it.includes("."));
const sizes = await Promise.all(names.map(async (name) => gzipSync(await readBuilt(name)).length));
report("download, gzipped, kB", [sizes.reduce((a, b) => a + b) / 1000]);

/** Notes when the cover goes, and how long each frame's own work and the gap before it took. */
function watch() {
  window.seen = { work: [], gaps: [] };
  const request = requestAnimationFrame;
  let last;
  window.requestAnimationFrame = (draw) => request(() => {
    const began = performance.now();
    if (document.getElementById("cover").hidden) window.seen.shown ??= began;
    draw();
    window.seen.work.push(performance.now() - began);
    window.seen.gaps.push(began - (last ?? began));
    last = began;
  });
}

async function tries(tail, measure) {
  const results = [];
  while (results.length < TRIES) {
    const { context, open } = await profile(browser, site);
    await context.addInitScript(watch);
    results.push(await measure(await open(tail)));
    await context.close();
  }
  return results;
}

report("to the first picture, ms", await tries("", ({ page }) => page.evaluate(() => window.seen.shown)));

const { seed } = desktopGame("30x30", ["--release"]).replay;
const times = await tries(`?level=30x30&seed=${seed}`, async (tab) => {
  await sleep(500);
  const [worker] = tab.page.workers();
  await worker.evaluate(() => {
    const think = onmessage;
    self.spent = 0;
    self.onmessage = (message) => {
      self.spent -= performance.now();
      think(message);
      self.spent += performance.now();
    };
  });
  // Software rendering would take the core from the thinker, which a graphics card doesn't.
  await tab.page.setViewportSize({ width: 200, height: 150 });
  await tab.press("Tab", "End");
  while (!(await tab.page.evaluate(() => "smart-snake/scores.json" in localStorage))) await sleep(200);
  return [await worker.evaluate(() => self.spent), 1000 * desktopGame("30x30", ["--release"]).report.seconds_per_game];
});
report("thinking for a 30×30 game, ms", times.map((it) => it[0]));
report("the same game on the desktop, ms", times.map((it) => it[1]));

const frames = await tries("?level=120x120", async (tab) => {
  await tab.page.evaluate(() => (window.seen = { work: [], gaps: [] }));
  await tab.press("Tab", "End");
  await sleep(20_000);
  return tab.page.evaluate(() => [window.seen.work, window.seen.gaps.slice(3)].map((it) => Math.max(...it)));
});
report("longest frame on 120×120 at top speed, its own work, ms", frames.map((it) => it[0]));
report("longest time from one frame to the next, ms", frames.map((it) => it[1]));

await browser.close();
site.close();
