// Serves dist/web under a path of its own, as the plainest file server would, and plays it in
// Chromium. The game is seen only from outside: by what it stores, copies and draws.

import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { deflateSync, gzipSync, inflateSync } from "node:zlib";
import { chromium } from "playwright-core";

export { sleep };
export const DESKTOP = { viewport: { width: 960, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

const FOLDER = new URL("../../dist/web/", import.meta.url);
const PATH = "/games/snake/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

export const ROOM = "********\n*XH$   *\n*      *\n*    $ *\n********\n";
export const linkTo = (text) => `#level=${deflateSync(text).toString("base64url")}`;
export const readBuilt = (name) => readFile(new URL(name, FOLDER));

/** In bytes, with each file gzipped. */
export async function downloadSize() {
  const names = readdirSync(FOLDER, { recursive: true }).filter((name) => name.includes("."));
  const sizes = await Promise.all(names.map(async (name) => gzipSync(await readBuilt(name)).length));
  return sizes.reduce((a, b) => a + b);
}

/** `site.read` gives each file, and may be replaced. */
export async function serve() {
  const site = { read: readBuilt };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, site.address);
    const name = pathname.slice(PATH.length) || "index.html";
    const bytes = pathname.startsWith(PATH) && (await site.read(name).catch(() => null));
    response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(bytes || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.address = `http://127.0.0.1:${server.address().port}${PATH}`;
  site.close = () => server.close().closeAllConnections();
  return site;
}

export function launch(args = ["--enable-unsafe-swiftshader"]) {
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
  return chromium.launch({ executablePath, args });
}

/** One game of the desktop program's autopilot: its replay, and the benchmark's report. */
export function desktopGame(level, build = []) {
  const folder = mkdtempSync(join(tmpdir(), "smart-snake-"));
  const bench = ["bench", level, "--games", "1", "--threads", "1", "--skips", "--json", "--record", folder];
  const report = JSON.parse(execFileSync("cargo", ["run", "-q", ...build, "--", ...bench], { stdio: "pipe" }));
  const replay = JSON.parse(readFileSync(join(folder, readdirSync(folder)[0])));
  rmSync(folder, { recursive: true });
  return { replay, report };
}

/** The text of each of the game's files among a storage's entries, by its path. */
export function storedFiles(entries) {
  const text = (value) => inflateSync(Buffer.from(value.split(" ")[2], "base64")).toString();
  const ours = entries.filter(([key]) => key.startsWith("smart-snake/"));
  return Object.fromEntries(ours.map(([key, value]) => [key.replace("smart-snake/", ""), text(value)]));
}

/** Has a site serve the built game as another version, and no longer as any earlier one. */
export async function deploy(site, name) {
  const [version] = /\d+(?=\/main\.js)/.exec(await readBuilt("index.html"));
  site.read = async (file) => {
    if (file.startsWith(version)) throw new Error("that version is gone");
    const bytes = await readBuilt(file.replace(new RegExp(`^${name}/`), `${version}/`));
    return /^(index.html|offline.js)$/.test(file) ? bytes.toString().replaceAll(version, name) : bytes;
  };
}

/** Waits for `look` to give something, and returns that. */
export async function until(look, seconds = 30) {
  for (const end = Date.now() + 1000 * seconds; Date.now() < end; await sleep(50)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`waited in vain for ${look}`);
}

/** A fresh browser profile. Its `faults` are the console's errors, any alert and any request to another host. */
export async function profile(browser, site, device = DESKTOP) {
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...device });
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("dialog", (it) => it.dismiss() && faults.push(it.message()));
  context.on("request", (it) => it.url().replace("blob:", "").startsWith(new URL(site.address).origin) || faults.push(it.url()));
  context.on("console", (it) => {
    // Software rendering warns of its own speed, and miniquad logs a panic as plain news.
    const isFault = ["error", "warning"].includes(it.type()) || it.text().includes("Panic");
    if (isFault && !it.text().includes("GL Driver Message")) faults.push(it.text());
  });
  const open = async (tail = "") => new Tab(await context.newPage()).visit(site.address + tail);
  return { context, faults, open };
}

/**
 * Starts the site and a browser for a file of tests. Its `check` gives a test a way to make fresh
 * profiles, and fails it on a fault in any of them.
 */
export async function suite() {
  const [site, browser] = [await serve(), await launch()];
  after(() => browser.close().finally(site.close));
  const check = (name, play) =>
    test(name, async () => {
      const profiles = [];
      const fresh = async (device, where = site) => profiles[profiles.push(await profile(browser, where, device)) - 1];
      try {
        await play(fresh);
        assert.deepEqual(profiles.flatMap((it) => it.faults), []);
      } finally {
        for (const { context } of profiles) await context.close();
      }
    });
  return { site, check };
}

class Tab {
  constructor(page) {
    this.page = page;
  }

  async visit(address) {
    await (address ? this.page.goto(address) : this.page.reload());
    await this.page.waitForSelector("#cover", { state: "hidden" });
    return this.settle();
  }

  async settle() {
    for (let frame = 0; frame < 3; frame++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
    return this;
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }

  async tap(x, y) {
    await this.page.touchscreen.tap(x, y);
    await this.settle();
  }

  /** Lands, moves or lifts some fingers. Each is `[id, x, y]`. */
  async touch(type, ...fingers) {
    this.screen ??= await this.page.context().newCDPSession(this.page);
    await this.screen.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(([id, x, y]) => ({ id, x, y })) });
  }

  /** Lands some fingers, moves them all at once, and lifts them. Each is `[id, x, y, across, down]`. */
  async slide(...fingers) {
    const at = (share) => fingers.map(([id, x, y, across, down]) => [id, x + across * share, y + down * share]);
    await this.touch("touchStart", ...at(0));
    for (const share of [0.25, 0.5, 0.75, 1]) await this.touch("touchMove", ...at(share));
    await this.touch("touchEnd", ...at(1));
    await this.settle();
  }

  swipe(from, by) {
    return this.slide([0, ...from, ...by]);
  }

  /** The text of each stored file, by its path. */
  async files() {
    return storedFiles(await this.page.evaluate(() => Object.entries(localStorage)));
  }

  /** Waits for a stored file whose path starts so, and returns its text. */
  file(start, seconds) {
    return until(async () => Object.entries(await this.files()).find(([path]) => path.startsWith(start))?.[1], seconds);
  }

  async game(start, seconds) {
    return JSON.parse(await this.file(start, seconds));
  }

  copied() {
    return until(() => this.page.evaluate(() => navigator.clipboard.readText()));
  }
}
