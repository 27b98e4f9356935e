// The server's API, the chat that the page shows, and the seat in whose name it speaks.

import { notice } from "./notice.js";
import { language, word } from "./words.js";

/**
 * @typedef {{id: string, name: string, bot: boolean, manager: boolean, inDm: boolean}} Member
 * @typedef {{members: Member[], memberCommands: string[], largestFile: number}} Setup
 * @typedef {{id: string, label: string, style: string, enabled: boolean}} Button
 * @typedef {{id: string, placeholder: string, options: {label: string, value: string}[]}} Menu
 * @typedef {{name: string, alt: string | null, bytes: number, picture: boolean}} Attachment
 * @typedef {{id: string, name: string, archived: boolean}} Thread
 * @typedef {{run: number, version: number, messages: Message[], threads: Thread[]}} Feed
 * @typedef {{label: string, detail: string, line: string}} Completion
 * @typedef {{title: string, unfinished: boolean, items: Completion[]}} Completions
 */

/**
 * @typedef {object} Message
 * @property {number} id
 * @property {number} edits
 * @property {string} text all of its prose
 * @property {{text: string, button: Button | null}[]} prose
 * @property {boolean} private
 * @property {boolean} thinking
 * @property {string[]} pinged
 * @property {string | null} asker
 * @property {string | null} command
 * @property {Thread | null} thread the one that was started from it
 * @property {Attachment[]} files
 * @property {({buttons: Button[]} | Menu)[]} rows
 */

/** Longer than the server waits for the bot. */
const LONGEST_REQUEST_MS = 5000;

/** Fires "acted" when the visitor has done something, which is likely to have changed the channel. */
const acts = new EventTarget();

/** @type {Setup} */
export const setup = await (await fetch(`/api/setup?language=${language}`)).json();
/** It is "server", "dm" or a thread's id. */
export const chat = /^(dm|\d{1,15})$/.exec(new URLSearchParams(location.search).get("chat") ?? "")?.[0] ?? "server";
export const present = setup.members.filter((member) => chat !== "dm" || member.inDm);
export const seats = present.filter((member) => !member.bot);
export const visitor = { seat: seats[0] };

/**
 * The page's address for a chat. It keeps the seat and the language through a reload, and lets each tab have its own.
 * @param {string} wanted
 * @param {string} [tag] the language
 * @returns {string}
 */
export function addressOf(wanted, tag = language) {
  const index = seats.indexOf(visitor.seat);
  const parts = [wanted !== "server" && `chat=${wanted}`, index > 0 && `seat=${index + 1}`, tag !== "en" && `language=${tag}`];
  const query = parts.filter(Boolean).join("&");
  return query ? `/?${query}` : "/";
}

/**
 * @param {string} path
 * @param {object} body
 * @returns {Promise<Response>}
 */
function post(path, body) {
  const headers = { "content-type": "application/json" };
  const signal = AbortSignal.timeout(LONGEST_REQUEST_MS);
  const json = JSON.stringify({ seat: visitor.seat.id, chat, language, ...body });
  return fetch(`/api/${path}`, { method: "POST", headers, signal, body: json });
}

/**
 * Does something as the visitor's seat, and shows the reason if that fails.
 * @param {"say" | "member" | "press" | "dismiss"} action
 * @param {object} body
 * @returns {Promise<boolean>}
 */
export async function act(action, body) {
  const response = await post(action, body).catch(() => null);
  notice(response ? await response.text() : word("no-answer"));
  acts.dispatchEvent(new Event("acted"));
  return response?.ok ?? false;
}

/**
 * @param {string} line
 * @returns {Promise<Completions | null>}
 */
export function complete(line) {
  return post("complete", { line })
    .then((response) => response.json())
    .catch(() => null);
}

/**
 * Waits so long, or until the visitor next acts.
 * @param {number} ms
 * @returns {Promise<void>}
 */
export function pause(ms) {
  return new Promise((done) => {
    const end = () => {
      clearTimeout(timer);
      acts.removeEventListener("acted", end);
      done();
    };
    const timer = setTimeout(end, ms);
    acts.addEventListener("acted", end);
  });
}

/**
 * The channel, or null if it is still at the version last seen.
 * @param {number | null} seen
 * @param {number | undefined} run the run of the demo that the version is from
 * @param {AbortSignal} stop
 * @returns {Promise<Feed | null>}
 */
export async function feed(seen, run, stop) {
  const since = seen === null ? "" : `&seen=${seen}&run=${run}`;
  const signal = AbortSignal.any([stop, AbortSignal.timeout(LONGEST_REQUEST_MS)]);
  const response = await fetch(`/api/feed?seat=${visitor.seat.id}&chat=${chat}${since}`, { signal });
  // A tab that was left open may name a thread of an earlier run.
  if (response.status === 404) location.replace(addressOf("server"));
  return response.status === 204 ? null : response.json();
}

/**
 * @param {Message} message
 * @param {number} index
 * @returns {string}
 */
export function fileAddress(message, index) {
  return `/api/file?seat=${visitor.seat.id}&message=${message.id}&index=${index}&edits=${message.edits}`;
}
