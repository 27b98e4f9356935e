// Plays through the demo's page as a visitor would, against the real binary.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { visit } from "./visit.js";

// Heads takes seven and loses none. Tails flies near the end.
const WHOLE_GAME = `d5 c4 c5 b2 e5xb2 d7 e3 d1 e4xd1 d1 c3 g1 d3xg1 g4
  f6 a4 b6 b2 d5-d6xa4 g4-g7 d6-d5xd1 c4-b4 d5-d6xd7 b4-g4 d6-d5xg7`.split(/\s+/);

visit("two seats play Hinkey by tapping, from the hint to the payout", {}, async (page, you) => {
  await you.start("Hinkey", "Play both seats");
  await you.board.getByRole("img", { name: /Heads/ }).waitFor();
  assert.ok(await you.board.locator("img.picture").evaluate((picture) => picture.naturalWidth > 300));

  await you.sit("Spectator");
  await you.press(you.button(you.board, "d2"));
  await you.saying("Only you can see this").waitFor();
  await you.sit("Player 1");
  await you.saying("Only you can see this").waitFor({ state: "detached" });

  for (const [ply, move] of WHOLE_GAME.entries()) {
    await you.sit(`Player ${(ply % 2) + 1}`);
    await you.play(move);
  }
  await you.button(you.board, "Rematch").waitFor();
  assert.match(await you.board.innerText(), /Player 1 wins 7 coins[^]*107[^]*93/);

  await you.press(you.button(you.board, "Replay"));
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: ".pdn" }).click()]);
  assert.ok((await readFile(await download.path(), "utf8")).includes(WHOLE_GAME.at(-1)));
});

visit("the keyboard alone plays the computer", {}, async (page, you) => {
  const { keyboard } = page;
  const option = (name) => page.getByRole("option", { name }).first().waitFor();
  await page.getByRole("radio", { name: "Player 1" }).waitFor();
  await keyboard.type("/chec");
  await keyboard.press("Enter");
  await option("level:");
  await keyboard.type("level:1 side:f");
  await keyboard.press("Tab");
  await page.waitForFunction((box) => !box.value.endsWith("side:f"), await you.box.elementHandle());
  assert.equal(await you.box.inputValue(), "/challenge checkers level:1 side:first ");
  await keyboard.press("Enter");
  await you.board.waitFor();

  await keyboard.type("/move 11");
  await option("11-16");
  await page.waitForFunction(() => document.querySelectorAll("[role=option]").length === 2);
  await keyboard.press("ArrowDown");
  await keyboard.press("Enter");
  await option("game:");
  await keyboard.press("Enter");
  await you.board.getByText(/Computer (played|moved)/i).waitFor();

  await keyboard.press("Shift+Tab");
  await keyboard.press("Shift+Tab");
  const pressed = await page.locator(":focus").elementHandle();
  await you.wait();
  await keyboard.press("Enter");
  await page.waitForFunction((control) => !control.isConnected, pressed);
  await you.board.locator(":focus").waitFor();

  await keyboard.press("Alt+3");
  assert.ok(await page.getByRole("radio", { name: "Spectator" }).isChecked());
});

visit("a phone challenges from the member list", { viewport: { width: 320, height: 640 } }, async (page, you) => {
  await you.button(page, "Members").click();
  await you.button(page, "Player 2").click({ button: "right" });
  await you.press(page.getByRole("menuitem", { name: "Challenge" }));
  await you.press(you.button(you.messages, /^Hinkey/));
  await you.button(you.messages, "Accept").waitFor();
  assert.equal(await page.locator(".pinged").count(), 0);

  await you.sit("Player 2");
  await you.press(you.button(page.locator(".pinged"), "Accept"));
  assert.match(await you.board.locator("time").innerText(), /^in 3 days$/);
  const overflows = (all) => all.filter((one) => one.getBoundingClientRect().right > innerWidth).map((one) => one.className);
  assert.deepEqual(await page.locator("main *:visible").evaluateAll(overflows), []);
});

visit("text stays text, and a mistake is explained", {}, async (page, you) => {
  await you.type("/challenge hinkey level:9");
  await page.getByRole("alert").getByText("from 1 to 6").waitFor();

  const markup = "<img src=x onerror=alert(1)><script>alert(1)</script>";
  const drawn = await page.evaluate(async (text) => {
    const body = (await import("/markdown.js")).markdown(text);
    return [[...body.querySelectorAll("*")].map((node) => node.localName), body.textContent];
  }, `${markup} [a](javascript:alert(1)) \\*\\*b\\*\\* \\<@101\\>\n- **c \`*d*\`**\n\`\`\`\n<b>\n\`\`\``);
  assert.deepEqual(drawn, [
    ["p", "ul", "li", "strong", "code", "pre"],
    `${markup} [a](javascript:alert(1)) **b** <@101>c *d*<b>`,
  ]);

  await you.type("/help");
  await you.press(you.button(you.replies, "Dismiss"));
  await you.messages.waitFor({ state: "detached" });
});

visit("an attached game opens in the viewer, and its analysis board gives an evaluation", {}, async (page, you) => {
  const chooser = page.waitForEvent("filechooser");
  await you.press(you.button(page, "Attach a game file"));
  const buffer = Buffer.from('[Black "Zoë"] 1. 11-15 23-19 1-0', "latin1");
  await (await chooser).setFiles({ name: "my game.pdn", mimeType: "text/plain", buffer });
  assert.equal(await you.box.inputValue(), "/watch file:my_game.pdn");
  await you.button(page, "Send").click();
  await you.press(you.button(you.saying("Zoë"), "Analyse"));
  await you.saying("Evaluation").waitFor();
});

visit("a game is played in a thread, and leaves its result in the channel", {}, async (page, you) => {
  const listed = page.getByRole("list", { name: "Threads" }).getByRole("link");
  const follow = async (link) => {
    await link.waitFor();
    await you.wait();
    await link.click();
  };
  await you.press(you.button(page, "A game in a thread"));
  await listed.filter({ hasText: "Player 1 vs Player 2" }).waitFor();
  await follow(you.messages.getByRole("link", { name: /Open thread/ }));
  await page.getByRole("heading", { name: "Player 1 vs Player 2 · Checkers" }).waitFor();

  await you.tap(/^11-15/);
  await you.sit("Player 2");
  await you.tap(/^23-19/);
  await you.type("/resign");
  await you.press(you.button(you.replies, "Resign"));
  await page.getByText("This thread is archived").waitFor();

  await follow(page.getByRole("link", { name: "Back to game-night" }));
  await you.saying("Player 1 wins").getByRole("link", { name: /Archived thread/ }).waitFor();
  assert.deepEqual([await you.messages.count(), await listed.count()], [1, 0]);
  assert.ok(await page.getByRole("radio", { name: "Player 2" }).isChecked());

  await page.goto(new URL("/?chat=404", page.url()).href, { waitUntil: "commit" });
  await you.saying("Player 1 wins").waitFor();
});
