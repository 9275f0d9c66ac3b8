// Prints the browser's figures for docs/figures.md. Run `scripts/web.sh` first.

import { desktopGame, downloadSize, launch, profile, serve, sleep } from "./rig.js";

const TRIES = 5;
const [site, browser] = [await serve(), await launch()];
const report = (what, values) => console.log(`${what}: ${values.map((it) => it.toFixed(0)).join(", ")}`);

report("download, gzipped, kB", [(await downloadSize()) / 1000]);

/** Notes when the cover goes, what Workers are sent, and each frame's own work and the gap before it. */
function watch() {
  window.seen = { work: [], gaps: [], posts: new Map() };
  window.Worker = class extends Worker {
    constructor(address, options) {
      super(address, options);
      window.seen.posts.set(this, [address]);
    }

    postMessage(message) {
      if (location.search.includes("30x30")) window.seen.posts.get(this).push(message);
      super.postMessage(message);
    }
  };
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
  await tab.press("Tab", "End");
  await tab.file("scores.json");
  // The desktop's benchmark draws nothing, so the requests are timed again once the picture is still.
  await sleep(5000);
  const spent = await tab.page.evaluate(async () => {
    const [[address, module, ...requests]] = [...window.seen.posts.values()].sort((a, b) => b.length - a.length);
    const [worker, began] = [new Worker(address, { type: "module" }), performance.now()];
    let last;
    worker.onmessage = () => (last = performance.now());
    for (const message of [module, ...requests]) worker.postMessage(message);
    await new Promise((resolve) => setTimeout(resolve, 5000));
    return last - began;
  });
  return [spent, 1000 * desktopGame("30x30", ["--release"]).report.seconds_per_game];
});
report("thinking for a 30×30 game, ms", times.map((it) => it[0]));
report("the same game on the desktop, ms", times.map((it) => it[1]));

const frames = await tries("?level=120x120", async (tab) => {
  await tab.page.evaluate(() => Object.assign(window.seen, { work: [], gaps: [] }));
  await tab.press("Tab", "End");
  await sleep(20_000);
  return tab.page.evaluate(() => [window.seen.work, window.seen.gaps.slice(3)].map((it) => Math.max(...it)));
});
report("longest frame on 120×120 at top speed, its own work, ms", frames.map((it) => it[0]));
report("longest time from one frame to the next, ms", frames.map((it) => it[1]));

await browser.close();
site.close();
