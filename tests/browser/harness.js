// Starts `hinkey demo` and a headless Chromium that looks at it.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

import { chromium } from "playwright-core";

export function launchBrowser() {
  const found = execFileSync("which", [process.env.CHROMIUM ?? "chromium"], { encoding: "utf8" });
  return chromium.launch({ executablePath: found.trim(), args: ["--disable-gpu", "--disable-quic"] });
}

/** Runs the demo in an empty folder with no settings. `stop` tells how it ended and what it left behind. */
export async function startDemo() {
  const folder = mkdtempSync(join(tmpdir(), "hinkey-browser-"));
  const scratch = join(folder, "scratch");
  mkdirSync(scratch);
  const child = spawn(resolve(process.env.HINKEY_BINARY ?? "target/release/hinkey"), ["demo", "--port", "0"], {
    cwd: scratch,
    env: { TMPDIR: scratch, HINKEY_CACHE: join(folder, "cache") },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(line)?.[0];
  if (!address) throw new Error(`The demo printed no address: ${line}`);

  async function stop() {
    child.kill("SIGTERM");
    const [code] = await exited;
    const left = readdirSync(scratch);
    rmSync(folder, { recursive: true });
    return { code, left };
  }
  return { address, stop };
}

/**
 * Opens the demo in a new tab. The page's clock stands still until the visitor's `wait` moves it,
 * so that no test depends on how fast the machine is.
 */
export async function open(context, address) {
  const page = await context.newPage();
  await page.addInitScript(() => {
    Object.assign(window, { clock: 1, presses: 0 });
    performance.now = () => window.clock;
    // This hears only the presses that the page lets through.
    document.addEventListener("click", () => (window.presses += 1), { capture: true });
  });
  await page.goto(address);
  return page;
}

/** What a visitor sees and does. */
export function visitorOf(page) {
  const messages = page.getByRole("log").getByRole("article");
  const box = page.getByRole("combobox", { name: "Command" });
  const button = (within, name) => within.getByRole("button", { name, exact: typeof name === "string" });
  const board = messages.filter({ has: button(page, "More") }).last();
  const wait = (ms = 1000) => page.evaluate((ms) => (window.clock += ms), ms);

  /** Does `act`, and tells whether the page let its press through. */
  async function isHeard(act) {
    const before = await page.evaluate(() => window.presses);
    await act();
    return (await page.evaluate(() => window.presses)) > before;
  }

  /** Presses a control as an unhurried visitor would, and again if it moved at the last moment. */
  async function press(control) {
    for (let tries = 0; tries < 5; tries += 1) {
      await control.waitFor();
      await wait();
      if (await isHeard(() => control.click())) return;
    }
    throw new Error(`The page keeps ignoring ${control}.`);
  }

  async function redrawnBy(control) {
    const old = await board.elementHandle();
    await press(control);
    await page.waitForFunction((article) => !article.isConnected, old);
  }

  /** Taps a control of the board, and waits until the board is redrawn. */
  const tap = (name) => redrawnBy(button(board, name).and(page.locator(":enabled")).first());

  /** The same for an option of one of the board's menus. */
  async function pick(menu, name) {
    await press(button(board, menu));
    await redrawnBy(page.getByRole("menuitem", { name }));
  }

  return {
    messages,
    /** The replies that only this seat sees, once the bot has written them. */
    replies: page.locator("article.private:not(:has(.thinking))"),
    box,
    board,
    button,
    wait,
    isHeard,
    press,
    saying: (text) => messages.filter({ hasText: text }).last(),
    sit: (name) => page.getByRole("radio", { name }).check(),
    start: (game, how) => press(button(page.getByRole("region", { name: game, exact: true }), how)),
    focused: () => page.locator(":focus").innerText(),
    async type(line) {
      await box.fill(line);
      await button(page, "Send").click();
    },
    tap,
    /** Plays a Hinkey move, such as d5-d6xa4, with the board's controls. */
    async play(whole) {
      const [move, taken] = whole.split("x");
      const label = new RegExp(`^${move}(x| |$)`);
      await board.waitFor();
      if (await button(board, label).count()) await tap(label);
      else if (await button(board, /^Fly /).count()) {
        await tap(`Fly ${move.slice(0, 2)}`);
        await tap(label);
      } else await pick(new RegExp(`from.* ${move.slice(0, 2)}`), label);
      if (await button(board, "Take a piece").count()) await pick("Take a piece", `Take ${taken}`);
      else if (await button(board, "Back").count()) await tap(`Take ${taken}`);
    },
  };
}
