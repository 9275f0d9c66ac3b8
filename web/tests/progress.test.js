// Nothing earned is lost: in two tabs, with the storage full, or on the way to another device.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { ROOM, linkTo, sleep, suite, until } from "./rig.js";

const { check } = await suite();

/** The moves of each game in files whose paths start so, in order. */
async function games(tab, start) {
  const files = Object.entries(await tab.files()).filter(([path]) => path.startsWith(start));
  return files.map(([, text]) => JSON.parse(text).moves).sort();
}

const scores = async (tab) => (await tab.game("scores.json")).tables.flatMap((table) => table.scores);

/** Has each tab hear a key at the same instant, as no one keyboard can. */
async function pressTogether(tabs, code) {
  const at = Date.now() + 400;
  const press = ({ page }) =>
    page.evaluate(([code, at]) => {
      while (Date.now() < at);
      for (const kind of ["keydown", "keyup"]) document.querySelector("canvas").dispatchEvent(new KeyboardEvent(kind, { code, key: code, bubbles: true }));
    }, [code, at]);
  await Promise.all(tabs.map(press));
  await Promise.all(tabs.map((tab) => tab.settle()));
}

check("two tabs that save and end games at the same moments lose none, and each goes on with its own", async (fresh) => {
  const { open } = await fresh();
  const tabs = [await open(linkTo(`speed: 0\n${ROOM}`)), await open(linkTo(`speed: 0\n${ROOM.replace("$ *", " $*")}`))];
  for (let game = 0; game < 4; game++) {
    for (const code of ["ArrowRight", "ArrowUp", "KeyR"]) await pressTogether(tabs, code);
  }
  await pressTogether(tabs, "ArrowRight");
  await tabs[1].press("ArrowDown");
  await Promise.all(tabs.map((tab) => tab.visit()));
  await until(async () => (await scores(await tabs[0].visit())).length === 10);
  for (const tab of tabs) await tab.press("c", "ArrowRight", "Space");
  await until(async () => String(await games(tabs[0], "replays/unfinished-")) === "RDR,RR");
});

check("a match and a puzzle outlast a reload", async (fresh) => {
  const tab = await (await fresh()).open("?level=last-stop");
  await tab.press("ArrowUp", "r");
  await tab.visit();
  await tab.press("z", "ArrowRight");
  assert.deepEqual(await games(tab, "replays/unfinished-"), ["UR"]);

  const match = await (await fresh()).open("?level=30x30");
  const steps = async () => (await match.game("replays/unfinished-")).round.steps;
  await match.press("2", "Tab");
  await steps();
  await match.visit();
  const before = await steps();
  await match.press("c", "Tab", "Enter");
  await until(async () => (await steps()) > before);
  assert.equal((await games(match, "replays/unfinished-")).length, 1);
});

check("old replays make way for a score and a level when they have filled the storage", async (fresh) => {
  const tab = await (await fresh()).open("?level=4x4");
  await tab.press("Tab", "End");
  const replay = await tab.file("replays/recent-");
  const padded = replay.replace('"moves"', `"padding": "${randomBytes(300_000).toString("base64")}", "moves"`);
  const value = `${padded.length} 0 ${deflateSync(padded).toString("base64")}`;
  await tab.page.evaluate((value) => {
    const fill = (key, text) => {
      try {
        return Boolean((localStorage[key] = text));
      } catch {
        return false;
      }
    };
    for (let number = 0; fill(`smart-snake/replays/recent-${number}.json`, value); number++);
    for (let size = 1 << 19; size > 0; size >>= 1) fill(size, "x".repeat(size));
  }, value);
  const full = (await games(tab, "replays/recent-")).length;
  await tab.page.evaluate((hash) => (location.hash = hash), linkTo(`speed: 0\n${ROOM}`));
  await tab.file("levels/");
  await tab.press("ArrowRight", "ArrowUp");
  await until(async () => (await scores(tab)).length === 2);
  // One old replay has gone, and the new one has come.
  assert.equal((await games(tab, "replays/recent-")).length, full);
});

check("a backup goes from a browser to a desktop, and from there to another browser", async (fresh) => {
  const { context, open } = await fresh();
  await context.addInitScript(() => {
    // A new tab's blank page has no storage.
    if (navigator.storage) navigator.storage.persist = async () => (window.hasAsked = true);
  });
  const tab = await open("?level=4x4");
  assert.equal(await tab.page.evaluate(() => window.hasAsked), undefined);
  await tab.page.evaluate((hash) => (location.hash = hash), linkTo(`name: Den\nspeed: 0\n${ROOM}`));
  await tab.file("levels/den");
  await tab.press("ArrowRight", "ArrowUp");
  assert.equal(await tab.page.evaluate(() => window.hasAsked), true);
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("Escape", "End", "Enter", "ArrowDown", "ArrowRight", "Enter")]);
  assert.match(download.suggestedFilename(), /^smart-snake-backup-.*\.zip$/);

  const folder = mkdtempSync(join(tmpdir(), "smart-snake-"));
  const env = { ...process.env, SMART_SNAKE_HOME: join(folder, "home") };
  const run = (...words) => execFileSync("cargo", ["run", "-q", "--", ...words], { env, stdio: "pipe" });
  run("restore", await download.path());
  assert.ok(existsSync(join(folder, "home/levels/den.txt")));
  run("backup", join(folder, "moved.zip"));
  const buffer = readFileSync(join(folder, "moved.zip"));
  rmSync(folder, { recursive: true });

  const other = await (await fresh()).open();
  // Listening takes a moment to begin, so it can't wait for the key that opens the picker.
  const pickers = [];
  other.page.on("filechooser", (picker) => pickers.push(picker));
  await other.press("Escape", "End", "Enter", "ArrowDown", "ArrowDown");
  const restore = async () => {
    await other.press("Enter");
    const picker = await until(() => pickers.pop());
    await picker.setFiles({ name: "moved.zip", mimeType: "application/zip", buffer });
    await other.file("replays/best-");
    await sleep(500);
    return other.files();
  };
  const once = await restore();
  assert.deepEqual([await scores(other), once["levels/den.txt"]], [await scores(tab), await tab.file("levels/den")]);
  assert.deepEqual(await restore(), once);
});
