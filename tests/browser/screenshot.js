// Redraws docs/pictures/demo.png. From the repository's root: node tests/browser/screenshot.js
// It needs the packages that .ci/browser installs, and the fonts Inter and Noto Color Emoji. HINKEY_BINARY names the
// binary, which is target/release/hinkey by default.

import { launchBrowser, open, startDemo, visitorOf } from "./harness.js";

// Tails makes a mill and takes a piece, and Heads then has a starred move.
const MOVES = "d6 f6 d2 f2 g7 d7 c4 b4 c5 f4xg7".split(" ");

const [demo, browser] = [await startDemo(), await launchBrowser()];
try {
  const context = await browser.newContext({ viewport: { width: 1060, height: 790 }, colorScheme: "dark" });
  const page = await open(context, demo.address);
  const you = visitorOf(page);
  await you.start("Hinkey", "Play both seats");
  for (const [ply, move] of MOVES.entries()) {
    await you.sit(`Player ${(ply % 2) + 1}`);
    await you.play(move);
  }
  await you.sit("Player 1");
  await page.locator(".pinged").waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: "docs/pictures/demo.png" });
} finally {
  await browser.close();
  await demo.stop();
}
