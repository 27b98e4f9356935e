// Keeps the list of messages in step with the channel, without losing the reader's place or the keyboard's focus.

import { OFFLINE, feed, visitor } from "./api.js";
import { byId, notice } from "./dom.js";
import { render } from "./message.js";

/** @import { Message } from "./api.js" */

const RETRY_MS = 2000;
/** A reader this near the end is following the channel. */
const NEAR_END_PX = 80;

const log = byId("log", HTMLElement);
const scroller = byId("scroller", HTMLElement);

/** @type {Map<number, {message: Message, article: HTMLElement}>} */
let shown = new Map();
let polling = new AbortController();
/** @type {number | undefined} */
let run;

/** @returns {Message[]} */
export function messages() {
  return [...shown.values()].map(({ message }) => message);
}

/**
 * @param {Element | null | undefined} article
 * @returns {HTMLButtonElement[]}
 */
function controlsOf(article) {
  return [...(article?.querySelectorAll("button") ?? [])];
}

/**
 * @param {Message} message
 * @returns {Promise<{message: Message, article: HTMLElement}>}
 */
async function entryFor(message) {
  const old = shown.get(message.id);
  return old?.message.edits === message.edits ? old : { message, article: await render(message) };
}

/** @param {{message: Message, article: HTMLElement}[]} entries */
function show(entries) {
  const following = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_END_PX;
  const last = messages().at(-1)?.id ?? 0;
  const askedFor = entries.some(({ message }) => message.id > last && message.asker === visitor.seat.id);
  const focused = document.activeElement;
  const home = focused?.closest("article");
  const place = controlsOf(home).findIndex((control) => control === focused);

  const articles = new Set(entries.map(({ article }) => article));
  for (const { article } of shown.values()) if (!articles.has(article)) article.remove();
  entries.forEach(({ message, article }, index) => {
    article.classList.toggle("pinged", message.pinged.includes(visitor.seat.id));
    if (log.children[index] !== article) log.insertBefore(article, log.children[index] ?? null);
  });
  shown = new Map(entries.map((entry) => [entry.message.id, entry]));

  if (home && !home.isConnected) refocus(document.getElementById(home.id) ?? log.lastElementChild, place);
  if (entries.length > 0 && (following || askedFor)) scroller.scrollTop = scroller.scrollHeight;
}

/**
 * Focuses the control nearest to where the last one was.
 * @param {Element | null} article
 * @param {number} place
 */
function refocus(article, place) {
  const controls = controlsOf(article);
  const target = [...controls.slice(Math.max(place, 0)), ...controls].find((control) => !control.disabled);
  if (target) target.focus({ preventScroll: true });
  else if (article instanceof HTMLElement) Object.assign(article, { tabIndex: -1 }).focus({ preventScroll: true });
}

/** Follows the channel as the visitor's seat sees it, until it is called again. */
export async function follow() {
  polling.abort();
  polling = new AbortController();
  const { signal } = polling;
  /** @type {number | null} */
  let seen = null;
  while (!signal.aborted) {
    try {
      const news = await feed(seen, signal);
      run ??= news.run;
      if (news.run !== run) return location.reload();
      const entries = await Promise.all(news.messages.map(entryFor));
      if (!signal.aborted) show(entries);
      seen = news.version;
    } catch {
      if (signal.aborted) return;
      notice(OFFLINE);
      seen = null;
      await new Promise((done) => setTimeout(done, RETRY_MS));
    }
  }
}
