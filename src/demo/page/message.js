// One message: its text, files and controls.

import { act, fileAddress, setup } from "./api.js";
import { element } from "./dom.js";
import { markdown } from "./markdown.js";
import { avatar, memberWith } from "./members.js";
import { openMenu } from "./menu.js";
import { threadLink } from "./threads.js";
import { language, word } from "./words.js";

/** @import { Attachment, Button, Member, Menu, Message } from "./api.js" */

const RETRY_MS = 1000;
const CROWD = { rows: 3, longestLabel: 14 };
/** @type {Intl.NumberFormatOptions} */
const FILE_SIZE = { style: "unit", unit: "kilobyte", maximumSignificantDigits: 2 };
const KEYPAD = { rows: 8, columns: 3 };

const bot = /** @type {Member} */ (setup.members.find((member) => member.bot));

/**
 * @param {HTMLElement} control
 * @param {Message} message
 * @param {string} id
 * @param {string} [value]
 */
async function press(control, message, id, value) {
  if (control.ariaBusy) return;
  control.ariaBusy = "true";
  await act("press", { message: message.id, id, value });
  control.ariaBusy = null;
}

/**
 * @param {Message} message
 * @param {Button} button
 * @returns {HTMLElement}
 */
function buttonOf(message, { id, label, style, enabled }) {
  const made = element("button", { className: `button ${style}`, disabled: !enabled }, label);
  made.onclick = () => press(made, message, id);
  return made;
}

/**
 * @param {Message} message
 * @param {Menu} menu
 * @returns {HTMLElement}
 */
function menuOf(message, { id, placeholder, options }) {
  const made = element("button", { className: "select", ariaHasPopup: "menu" }, placeholder);
  const items = options.map(({ label, value }) => ({ label, pick: () => press(made, message, id, value) }));
  made.onclick = () => openMenu(made, placeholder, items);
  return made;
}

/**
 * @param {Attachment} file
 * @param {string} address
 * @returns {Promise<HTMLElement>}
 */
async function fileOf({ name, alt, bytes, picture }, address) {
  if (!picture) {
    const size = element("small", {}, (bytes / 1000).toLocaleString(language, FILE_SIZE));
    return element("a", { className: "file", href: address, download: name }, name, size);
  }
  const image = element("img", { className: "picture", alt: alt ?? name });
  // A picture that fails is asked for again for as long as its message shows it.
  image.addEventListener("error", () => setTimeout(() => image.isConnected && (image.src = address), RETRY_MS));
  await new Promise((done) => Object.assign(image, { onload: done, onerror: done, src: address }));
  return image;
}

/**
 * @param {Message} message
 * @returns {HTMLElement}
 */
function heading(message) {
  const asker = memberWith(message.asker);
  const command = message.command && `${setup.memberCommands.includes(message.command) ? "" : "/"}${message.command}`;
  const cause = asker && command;
  return element(
    "p",
    { className: "heading" },
    element("strong", {}, bot.name),
    element("span", { className: "tag" }, word("bot")),
    cause ? element("span", { className: "cause" }, `${asker.name} ${word("used")} `, element("b", {}, command)) : null,
  );
}

/**
 * @param {Message} message
 * @returns {HTMLElement}
 */
function privacyNote(message) {
  const dismiss = element("button", { onclick: () => act("dismiss", { message: message.id }) }, word("dismiss"));
  return element("p", { className: "small only-you" }, `${word("only-you")} · `, dismiss);
}

/**
 * Whether its controls start with a keypad, which is too tall to go under a picture and so stands beside it.
 * @param {Message} message
 * @returns {boolean}
 */
function hasKeypad({ rows }) {
  const keyRows = rows.slice(0, KEYPAD.rows).filter((row) => "buttons" in row && row.buttons.length === KEYPAD.columns);
  return keyRows.length === KEYPAD.rows;
}

/**
 * Whether it has one picture, and more rows of short buttons than a phone has room for under that.
 * @param {Message} message
 * @returns {boolean}
 */
function isCrowded({ files, rows }) {
  const areShort = rows
    .slice(0, -1)
    .map((row) => "buttons" in row && row.buttons.every(({ label }) => label.length <= CROWD.longestLabel));
  return files.length === 1 && files[0].picture && areShort.length >= CROWD.rows && areShort.every(Boolean);
}

/**
 * Resolves once its pictures have loaded, so that a board never blinks.
 * @param {Message} message
 * @returns {Promise<HTMLElement>}
 */
export async function render(message) {
  const files = await Promise.all(message.files.map((file, index) => fileOf(file, fileAddress(message, index))));
  const rows = message.rows.map((row) => {
    const controls = "buttons" in row ? row.buttons.map((button) => buttonOf(message, button)) : [menuOf(message, row)];
    return element("div", { className: "row" }, ...controls);
  });
  const keys = hasKeypad(message) ? rows.splice(0, KEYPAD.rows) : [];
  const extras = element(
    "div",
    { className: keys.length === 0 && isCrowded(message) ? "extras crowded" : "extras" },
    files.length > 0 && element("div", { className: "files" }, ...files),
    keys.length > 0 && element("div", { className: "keypad" }, ...keys),
    rows.length > 0 && element("div", { className: "rows" }, ...rows),
  );
  const prose = message.prose.map(({ text, button }) =>
    button ? element("div", { className: "section" }, markdown(text), buttonOf(message, button)) : markdown(text),
  );
  if (message.thinking) prose.push(element("p", { className: "thinking" }, word("thinking")));
  const thread = message.thread && threadLink(message.thread);
  const body = element("div", {}, heading(message), ...prose, extras, thread, message.private && privacyNote(message));
  const article = element("article", { id: `message-${message.id}`, className: "message" }, avatar(bot), body);
  article.classList.toggle("private", message.private);
  return article;
}
