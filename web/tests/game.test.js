import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, PHONE, ROOM, deploy, desktopGame, downloadSize, launch, linkTo, serve, sleep, suite, until } from "./rig.js";

const { site, check } = await suite();

const levels = async (tab) => Object.keys(await tab.files()).filter((path) => path.startsWith("levels/"));
/** The strip of a waiting game in which a message stands. */
const said = async (tab) => (await tab.page.screenshot({ clip: { x: 0, y: 10, width: 960, height: 60 } })).toString("base64");
const picture = async (tab) => (await tab.page.screenshot()).toString("base64");

check("keys steer, and a reload goes on with the same game", async (fresh) => {
  const tab = await (await fresh()).open(linkTo(`speed: 0\n${ROOM}`));
  await tab.press("ArrowRight", "s", "d");
  await tab.visit();
  assert.equal((await tab.game("replays/unfinished-")).moves, "RDR");
  await tab.press("c", "d", "Space");
  await until(async () => (await tab.game("replays/unfinished-")).moves === "RDRR");
});

check("Tab wins the same games as on the desktop, move for move", async (fresh) => {
  for (const level of ["9x7", "wormhole", "garden-gate", "four-rooms", "daily puzzle 2027-01-02"]) {
    const [{ replay }, { context, open }] = [desktopGame(level), await fresh()];
    const tab = await open(`?level=${level}&seed=${replay.seed}`);
    const consent = level.startsWith("daily") ? ["Enter"] : [];
    await tab.press("Tab", ...consent, "End");
    const { moves, outcome } = await tab.game("replays/recent-", 90);
    assert.deepEqual({ level, moves, outcome }, { level, moves: replay.moves, outcome: replay.outcome });
    await context.close();
  }
});

check("a puzzle is solved by swipes, which move nothing else, and is heard", async (fresh) => {
  const { context, open } = await fresh(PHONE);
  await context.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
      window.loudest = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b), window.loudest ?? 0);
      start.call(this);
    };
  });
  const tab = await open(linkTo(`puzzle: yes\n${ROOM}`));
  // This wide room is turned to fill the phone, so its right is down.
  for (const way of [[0, 60], [-60, 0], [-60, 0], [0, 60], [0, 60]]) await tab.swipe([150, 300], way);
  const { moves, outcome } = await tab.game("replays/best-");
  assert.deepEqual([moves, outcome], ["RDDRR", "won"]);
  const seen = await tab.page.evaluate(() => [scrollX, scrollY, visualViewport.scale, window.loudest > 0.01]);
  assert.deepEqual(seen, [0, 0, 1, true]);
});

check("a phone has a pixel for each of its own, upright and sideways, and its buttons work", async (fresh) => {
  const tab = await (await fresh(PHONE)).open("?level=4x4");
  const size = () => tab.page.$eval("canvas", ({ width, height }) => [width, height]);
  assert.deepEqual(await size(), [780, 1688]);
  await tab.page.setViewportSize({ width: 844, height: 390 });
  await tab.settle();
  assert.deepEqual(await size(), [1688, 780]);
  // A button that has just moved ignores taps for a moment.
  await sleep(700);
  await tab.tap(630, 355);
  assert.equal((await tab.game("replays/recent-")).outcome, "won");
});

check("a level is drawn and named, and its link opens it in a fresh profile", async (fresh) => {
  const name = "<b>Змея</b> 蛇";
  const tab = await (await fresh()).open("?level=10x10");
  await tab.press("e");
  await sleep(700);
  await tab.page.mouse.move(560, 200);
  await tab.page.mouse.down();
  await tab.page.mouse.move(700, 200, { steps: 5 });
  await tab.page.mouse.up();
  await tab.press("n");
  await tab.page.locator("#field:focus").waitFor();
  // By now the game dozes.
  await sleep(2000);
  await tab.page.keyboard.type(name);
  await tab.press("Enter", "Control+s", "Control+c");
  const [drawn, link] = [await tab.file("levels/"), await tab.copied()];
  assert.match(drawn, /\* +\*{3,} +\*/);
  assert.ok(drawn.startsWith(`name: ${name}\n`) && link.startsWith(`${site.address}#level=`));
  const friend = await (await fresh()).open(new URL(link).hash);
  assert.equal(await friend.file("levels/"), drawn);
});

check("a drawing outlasts a closed tab", async (fresh) => {
  const { open } = await fresh();
  const tab = await open("?level=10x10");
  await tab.press("e");
  await sleep(700);
  await tab.page.mouse.click(560, 200);
  await tab.page.close({ runBeforeUnload: true });
  assert.ok(await (await open()).file("drafts/"));
});

check("two tabs keep each other's scores and settings", async (fresh) => {
  const { open } = await fresh();
  const tabs = [await open("?level=4x4"), await open("?level=4x3")];
  await tabs[0].press("3");
  for (const tab of tabs) await tab.press("Tab", "End");
  await until(async () => (await tabs[1].game("scores.json")).tables.length === 2);
  assert.match(await tabs[1].file("settings.toml"), /mode = "gentle"/);
});

check("levels are pasted, dropped and opened, and a replay is downloaded", async (fresh) => {
  const tab = await (await fresh()).open();
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), `name: Pasted\n${ROOM}`);
  await tab.press("Control+v");
  await tab.file("levels/pasted");
  const dataTransfer = await tab.page.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], "dropped.txt"));
    return dropped;
  }, ROOM.replace("$ ", " $"));
  await tab.page.dispatchEvent("canvas", "drop", { dataTransfer });
  await tab.file("levels/dropped");
  const [picker] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("m", "Control+o")]);
  await picker.setFiles({ name: "picked.txt", mimeType: "text/plain", buffer: Buffer.from(ROOM.replace("$ *", " $*")) });
  await tab.file("levels/picked");
  await tab.press("Tab", "End");
  const played = await tab.game("replays/recent-");
  await tab.press("Escape", "End", "Enter", "ArrowRight", "Enter");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("Control+s")]);
  assert.equal(JSON.parse(readFileSync(await download.path())).moves, played.moves);
});

check("a broken or huge link is refused in words, and adds nothing", async (fresh) => {
  const { open } = await fresh();
  const seen = new Set();
  for (const link of [linkTo(ROOM).slice(0, -6), linkTo("*".repeat(5e6)), linkTo("**?**"), "#daily=2027-02-30"]) {
    const tab = await open(`?seed=1${link}`);
    seen.add(await said(tab));
    assert.deepEqual(await levels(tab), []);
    await tab.page.close();
  }
  assert.equal(seen.size, 4);
});

check("what the first release for browsers stored still opens", async (fresh) => {
  const stored = JSON.parse(readFileSync(new URL("../../tests/data/browser-v1.json", import.meta.url)));
  const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
  const storageState = { cookies: [], origins: [{ origin: new URL(site.address).origin, localStorage }] };
  const tab = await (await fresh({ ...DESKTOP, storageState })).open();
  await tab.press("c", "d", "Space");
  await until(async () => (await tab.game("replays/unfinished-")).moves === "RDRR");
});

const REFUSALS = {
  full: () => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage[size] = "x".repeat(size);
      } catch {
        // A smaller piece may fit.
      }
    }
  },
  forbidden: () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("refused") }),
};
for (const [kind, refuse] of Object.entries(REFUSALS)) {
  check(`with storage ${kind} the game says so and plays on`, async (fresh) => {
    const { context, open } = await fresh();
    await context.addInitScript(refuse);
    const [warned, usual] = [await open("?seed=1"), await (await fresh()).open("?seed=1")];
    assert.notEqual(await said(warned), await said(usual));
    const tab = await open("#puzzle=2027-01-04");
    await until(async () => {
      await tab.press("Control+c");
      return (await tab.copied()).endsWith("#puzzle=2027-01-04");
    });
  });
}

check("it starts and thinks with no network, and picks up a new version", async (fresh) => {
  const own = await serve();
  const { open } = await fresh(DESKTOP, own);
  let tab = await open();
  await until(() => tab.page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
  await deploy(own, "next");
  await tab.page.reload();
  await tab.page.locator("script[src='next/main.js']").waitFor({ state: "attached" });
  await tab.page.close();
  own.close();
  tab = await open("?level=4x4");
  await tab.press("Tab", "End");
  assert.equal((await tab.game("replays/recent-")).outcome, "won");
});

check("a page that is left open still thinks after many updates", async (fresh) => {
  const own = await serve();
  const tab = await (await fresh(DESKTOP, own)).open("?level=4x4");
  await until(() => tab.page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
  await tab.press("Escape", "Escape");
  for (const version of ["second", "third", "fourth"]) {
    await deploy(own, version);
    await tab.page.evaluate(async () => {
      const hasTakenOver = new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
      await (await navigator.serviceWorker.ready).update();
      await hasTakenOver;
    });
  }
  // Each day's puzzle is made by a new Worker.
  await tab.page.evaluate(() => (location.hash = "#puzzle=2027-01-04"));
  await until(async () => {
    await tab.press("Control+c");
    return (await tab.copied()).endsWith("#puzzle=2027-01-04");
  }).finally(own.close);
});

check("the picture keeps moving while lanes are laid on the largest board", async (fresh) => {
  const wall = (x, y) => (x * x * 7 + y * y * 3 + x * y) % 41 === 0;
  const row = (y) => Array.from({ length: 254 }, (_, x) => (y > 2 && wall(x, y) ? "*" : ".")).join("");
  const map = Array.from({ length: 254 }, (_, y) => row(y)).join("\n").replace("..", "XH");
  const tab = await (await fresh()).open(linkTo(map));
  await tab.press("Tab");
  const before = await picture(tab);
  await tab.press("Escape");
  await sleep(300);
  assert.notEqual(await picture(tab), before);
  assert.ok(tab.page.workers().length > 0);
});

test("the download is under 2.2 MB", async () => assert.ok((await downloadSize()) < 2.2e6));

test("with no WebGL the page says so", async () => {
  const bare = await launch(["--disable-3d-apis"]);
  const page = await bare.newPage();
  await page.goto(site.address);
  await page.getByText("needs WebGL").waitFor().finally(() => bare.close());
});

check("a browser that is too old is told so, and not to reload", async (fresh) => {
  const { context } = await fresh();
  // Such a browser takes the page's policy for one that forbids WebAssembly.
  await context.addInitScript(() => (WebAssembly.Module = WebAssembly.compile = undefined));
  const page = await context.newPage();
  await page.goto(site.address);
  await sleep(500);
  assert.match(await page.textContent("#status"), /too old.*iOS/);
});

check("a run goes to a phone in a link, is beaten there by swipes, and comes back", async (fresh) => {
  const lane = "name: Lane\nspeed: 0\n********\n*XH $ O*\n*      *\n********\n";
  const share = async (tab) => {
    await sleep(2500);
    await tab.press("c");
    return tab.copied();
  };
  const fragment = (message) => message.slice(message.indexOf("#run="));
  const tab = await (await fresh()).open(linkTo(lane));
  await tab.file("levels/");
  await tab.press("ArrowDown", "ArrowRight", "ArrowUp", "ArrowRight", "ArrowRight", "ArrowRight");
  const dare = await share(tab);
  assert.match(dare, /Lane in 6 steps.*Beat that/);
  // The phone is wider than it is tall, so that the board isn't turned.
  const phone = await (await fresh({ ...PHONE, viewport: { width: 844, height: 390 } })).open(fragment(dare));
  await phone.visit();
  for (let step = 0; step < 4; step++) await phone.swipe([300, 190], [90, 0]);
  const answer = await share(phone);
  assert.match(answer, /in 4 steps.*You had 6/);
  assert.ok(fragment(answer).length < 400 && (await levels(phone)).length === 0);
});
