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

/** What a visitor sees and does. */
export function visitorOf(page) {
  const messages = page.getByRole("log").getByRole("article");
  const box = page.getByRole("combobox", { name: "Command" });
  const button = (within, name) => within.getByRole("button", { name, exact: typeof name === "string" });
  const board = messages.filter({ has: button(page, "More") }).last();
  return {
    messages,
    box,
    board,
    button,
    saying: (text) => messages.filter({ hasText: text }).last(),
    sit: (name) => page.getByRole("radio", { name }).check(),
    start: (game, how) => button(page.getByRole("region", { name: game, exact: true }), how).click(),
    async type(line) {
      await box.fill(line);
      await button(page, "Send").click();
    },
    /** Taps a control of the board, and waits until the board is redrawn. */
    async tap(name) {
      const control = await button(board, name).and(page.locator(":enabled")).first().elementHandle();
      await control.click();
      await page.waitForFunction((pressed) => !pressed.isConnected, control);
    },
  };
}
