// What only a phone has: several fingers, a turn in the hand, Back, a share sheet and a buzz.

import assert from "node:assert/strict";
import { PHONE, linkTo, sleep, suite, until } from "./rig.js";

const { check } = await suite();

/** It is square, so it is never turned. */
const SQUARE = "*******\n*     *\n*     *\n*XH$  *\n*     *\n*    $*\n*******\n";
const MENU = [345, 806];
/** A button that has just appeared ignores taps for a moment. */
const tapLater = async (tab, place) => sleep(800).then(() => tab.tap(...place));
const moves = async (tab) => (await tab.game("replays/unfinished-")).moves;
const picture = async (tab) => (await tab.page.screenshot()).toString("base64");

check("a resting thumb and a pinch make no step, and lifting one finger ends no other's swipe", async (fresh) => {
  const tab = await (await fresh(PHONE)).open(linkTo(`puzzle: yes\n${SQUARE}`));
  await sleep(600);
  const thumb = [1, 40, 600];
  await tab.touch("touchStart", thumb);
  await sleep(200);
  await tab.touch("touchStart", thumb, [2, 250, 500]);
  for (const y of [480, 460, 440]) await tab.touch("touchMove", thumb, [2, 250, y]);
  await tab.touch("touchEnd", thumb);
  for (const x of [270, 290, 310]) await tab.touch("touchMove", [2, x, 440]);
  await tab.touch("touchEnd");
  await tab.slide([1, 170, 400, -80, 0], [2, 220, 400, 80, 0]);
  await tab.slide([1, 200, 250, 0, 80], [2, 200, 550, 0, -80]);
  await tab.swipe([200, 300], [0, 60]);
  await until(async () => (await moves(tab)).endsWith("D"));
  assert.equal(await moves(tab), "URD");
});

check("a pinch zooms the editor and paints nothing", async (fresh) => {
  const tab = await (await fresh(PHONE)).open("?level=30x30");
  await tab.press("e");
  await sleep(1500);
  const middle = async () => (await tab.page.screenshot({ clip: { x: 20, y: 150, width: 100, height: 300 } })).toString("base64");
  const before = await middle();
  await tab.slide([1, 170, 330, -80, 0], [2, 220, 330, 80, 0]);
  await sleep(1500);
  assert.notEqual(await middle(), before);
  assert.deepEqual(Object.keys(await tab.files()).filter((path) => path.startsWith("drafts/")), []);
  await tab.swipe([150, 330], [80, 0]);
  await tab.file("drafts/");
});

check("two people swipe at the same time", async (fresh) => {
  const tab = await (await fresh(PHONE)).open(linkTo(`speed: 0\nXH${".".repeat(15)}\n${`${".".repeat(17)}\n`.repeat(14)}`));
  await tab.page.setViewportSize({ width: 844, height: 390 });
  await tab.press("2", "2", "2", "2", "Enter");
  await sleep(3000);
  await tab.slide([1, 150, 150, 0, 60], [2, 450, 210, 0, -60]);
  await tab.press("Space");
  assert.deepEqual(await moves(tab), ["D", "U"]);
});

check("turning the phone pauses the game", async (fresh) => {
  const tab = await (await fresh(PHONE)).open(linkTo(`speed: 2\nXH$${".".repeat(40)}\n${`${".".repeat(43)}\n`.repeat(9)}`));
  await tab.swipe([200, 300], [0, 60]);
  await tab.page.setViewportSize({ width: 844, height: 390 });
  const made = await moves(tab);
  await sleep(4000);
  assert.deepEqual([made[0], await moves(tab)], ["R", made]);
});

check("Back closes one screen each time, shows no keys, and leaves only from the board", async (fresh) => {
  const { context, open } = await fresh(PHONE);
  // A browser skips an entry that was added after Back with no gesture since. A script's Back doesn't.
  await context.addInitScript(() => {
    let hasGesture = false;
    addEventListener("pointerup", () => (hasGesture = true), true);
    addEventListener("popstate", () => (hasGesture = false), true);
    const push = history.pushState.bind(history);
    history.pushState = (...entry) => (hasGesture ? push(...entry) : console.error("no gesture"));
  });
  const tab = await open("?level=6x6&seed=1");
  const seen = [];
  for (const place of [MENU, [320, 600], [200, 270]]) {
    await sleep(800);
    seen.push(await picture(tab));
    await tab.tap(...place);
  }
  assert.equal(new Set([...seen, await picture(tab)]).size, 4);
  while (seen.length > 0) {
    await tab.page.evaluate(() => history.back());
    const expected = seen.pop();
    await until(async () => (await picture(tab)) === expected, 10);
  }
  await until(() => tab.page.evaluate(() => !history.state));
  await tab.page.goBack();
  assert.equal(tab.page.url(), "about:blank");
});

check("Back in a moving game pauses it", async (fresh) => {
  const tab = await (await fresh(PHONE)).open(linkTo(`speed: 1\n${SQUARE}`));
  await tab.swipe([100, 300], [60, 0]);
  await tab.page.evaluate(() => history.back());
  const made = await moves(tab);
  await sleep(3500);
  assert.equal(await moves(tab), made);
});

check("Back closes the coach", async (fresh) => {
  const tab = await (await fresh(PHONE)).open(linkTo(`speed: 30\n${SQUARE}`));
  await tab.swipe([100, 300], [60, 0]);
  await sleep(4000);
  const crashed = await picture(tab);
  await tab.tap(148, 806);
  assert.notEqual(await picture(tab), crashed);
  await tab.page.evaluate(() => history.back());
  await until(() => tab.page.evaluate(() => !history.state));
  await tapLater(tab, [100, 740]);
  await tab.swipe([100, 300], [60, 0]);
  await until(async () => Object.keys(await tab.files()).filter((path) => path.startsWith("replays/recent-")).length === 2);
});

check("a meal and a crash buzz, and a link and a backup go to the share sheet", async (fresh) => {
  const { context, open } = await fresh(PHONE);
  await context.addInitScript(() => {
    Object.assign(window, { buzzes: [], shared: [] });
    navigator.vibrate = (time) => window.buzzes.push(time);
    navigator.canShare = () => true;
    navigator.share = async ({ text, files }) => window.shared.push(text ?? files[0].name);
  });
  const tab = await open(linkTo(`speed: 8\n${SQUARE}`));
  await tab.swipe([100, 300], [60, 0]);
  await until(() => tab.page.evaluate(() => window.buzzes.at(-1) > window.buzzes[0]));
  for (const place of [MENU, [320, 600], [200, 560], [200, 340]]) await tapLater(tab, place);
  const [link, backup] = await tab.page.evaluate(() => window.shared);
  assert.match(link, /#level=/);
  assert.match(backup, /\.zip$/);
});
