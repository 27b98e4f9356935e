// Switches the demo's language, against the real binary.

import assert from "node:assert/strict";

import { PHONE, visit } from "./visit.js";

visit("the switch changes the page and the bot, and a game keeps its own language", {}, async (page, you) => {
  await you.sit("Player 2");
  await page.getByRole("combobox", { name: "Language" }).selectOption({ label: "Deutsch" });
  await page.getByRole("button", { name: "Senden" }).waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "de");
  await page.getByRole("radio", { name: "Spieler 2", checked: true }).waitFor();

  await you.press(page.locator(".welcome [data-accept]").first());
  await you.button(you.messages, "Mehr").waitFor();

  await page.locator("#language").selectOption({ label: "English" });
  await page.getByRole("button", { name: "Send", exact: true }).waitFor();
  await you.press(you.button(you.messages, "Mehr"));
  await you.button(you.replies, "Resign").waitFor();
});

visit("no language makes the page wider than a phone", PHONE, async (page, _, demo) => {
  await page.getByRole("radio").first().waitFor();
  const tags = await page.locator("#language option").evaluateAll((options) => options.map((option) => option.value));
  assert.ok(tags.length > 1);
  for (const tag of tags) {
    await page.goto(`${demo.address}?language=${tag}`);
    await page.getByRole("radio").first().waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width, tag);
  }
});
