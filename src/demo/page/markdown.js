// The part of Discord's markdown that the bot writes, built as nodes. Whatever is not understood stays text.

import { addressOf, chat } from "./api.js";
import { element } from "./dom.js";
import { mention } from "./members.js";
import { goTo } from "./scroll.js";
import { channelMention, chatOf } from "./threads.js";
import { timestamp } from "./time.js";

/** @type {[RegExp, (...groups: string[]) => Node | string][]} */
const SPANS = [
  [/\\([^\p{L}\p{N}\s])/uy, (character) => character],
  [/`([^`]+)`/y, (code) => element("code", {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*/y, (text) => element("strong", {}, ...spans(text))],
  [/\*(?!\s)((?:\\.|[^\\*])+)\*/y, (text) => element("em", {}, ...spans(text))],
  [/~~((?:\\.|[^\\])+?)~~/y, (text) => element("s", {}, ...spans(text))],
  [/<@(\d+)>/y, mention],
  [/<#(\d+)>/y, channelMention],
  [/<t:(\d{1,12}):([dR])>/y, (seconds, style) => timestamp(Number(seconds), style)],
  [/\[((?:\\.|[^\\[\]])+)\]\(<?(https:\/\/[^\s<>)]+)>?\)/y, (text, address) => link(address, spans(text))],
];

/**
 * A link to a message leads to that message here, or to another chat if it is there.
 * @param {string} address
 * @param {(Node | string)[]} label
 * @returns {HTMLAnchorElement}
 */
function link(address, label) {
  const inDiscord = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)(?:\/(\d+))?$/.exec(address);
  if (!inDiscord) return element("a", { href: address, target: "_blank", rel: "noreferrer" }, ...label);
  const home = address.includes("/@me/") ? "dm" : chatOf(inDiscord[1]);
  if (home !== chat) return element("a", { href: addressOf(home) }, ...label);
  const made = element("a", { href: inDiscord[2] ? `#message-${inDiscord[2]}` : "#log" }, ...label);
  made.onclick = (event) => {
    event.preventDefault();
    goTo(inDiscord[2]);
  };
  return made;
}

/**
 * @param {string} text
 * @param {number} at
 * @returns {[Node | string, number]} what begins there, and its length
 */
function spanAt(text, at) {
  for (const [pattern, make] of SPANS) {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (found) return [make(...found.slice(1)), found[0].length];
  }
  return [text[at], 1];
}

/**
 * @param {string} text
 * @returns {(Node | string)[]}
 */
function spans(text) {
  /** @type {(Node | string)[]} */
  const made = [];
  for (let at = 0; at < text.length; ) {
    const [span, length] = spanAt(text, at);
    if (typeof span === "string" && typeof made.at(-1) === "string") made[made.length - 1] += span;
    else made.push(span);
    at += length;
  }
  return made;
}

/**
 * @param {HTMLElement} body
 * @param {string} line
 */
function addLine(body, line) {
  // An indented line goes on with the list item above it.
  const item = line.startsWith("  ") && body.querySelector(":scope > :is(ul, ol):last-child > li:last-child");
  if (item) return item.append("\n", ...spans(line.trimStart()));
  const mark = /^(#{1,3}|-#|[-*>]|\d+\.) /.exec(line)?.[1] ?? "";
  const content = spans(mark ? line.slice(mark.length + 1) : line);
  if (mark === "") body.append(element("p", { className: line ? "" : "gap" }, ...content));
  else if (mark === "-#") body.append(element("p", { className: "small" }, ...content));
  else if (mark === ">") body.append(element("blockquote", {}, ...content));
  else if (mark.startsWith("#")) body.append(element("h3", {}, ...content));
  else {
    const fresh = mark.endsWith(".") ? element("ol", { start: parseInt(mark, 10) }) : element("ul", {});
    const list = body.lastElementChild?.tagName === fresh.tagName ? body.lastElementChild : body.appendChild(fresh);
    list.append(element("li", {}, ...content));
  }
}

/**
 * @param {string} text
 * @returns {HTMLElement}
 */
export function markdown(text) {
  const body = element("div", { className: "text" });
  text.split(/\n?(?<!\\)```(?:\w*\n)?([^]*?)\n?```\n?/).forEach((part, index) => {
    if (index % 2 === 1) body.append(element("pre", {}, part));
    else if (part) part.split("\n").forEach((line) => addLine(body, line));
  });
  return body;
}
