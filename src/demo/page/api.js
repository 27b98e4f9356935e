// The server's API, and the seat in whose name the page speaks.

import { notice } from "./dom.js";

/**
 * @typedef {{id: string, name: string, bot: boolean, manager: boolean}} Member
 * @typedef {{members: Member[], memberCommands: string[]}} Setup
 * @typedef {{id: string, label: string, style: string, enabled: boolean}} Button
 * @typedef {{id: string, placeholder: string, options: {label: string, value: string}[]}} Menu
 * @typedef {{name: string, alt: string | null, bytes: number, picture: boolean}} Attachment
 * @typedef {{run: number, version: number, messages: Message[]}} Feed
 * @typedef {{label: string, detail: string, line: string}} Completion
 * @typedef {{title: string, unfinished: boolean, items: Completion[]}} Completions
 */

/**
 * @typedef {object} Message
 * @property {number} id
 * @property {number} edits
 * @property {string} text
 * @property {boolean} private
 * @property {boolean} thinking
 * @property {string[]} pinged
 * @property {string | null} asker
 * @property {string | null} command
 * @property {Attachment[]} files
 * @property {({buttons: Button[]} | Menu)[]} rows
 */

export const OFFLINE = "The demo has stopped. Run “hinkey demo” again to start afresh.";

/** @type {Setup} */
export const setup = await (await fetch("/api/setup")).json();
export const seats = setup.members.filter((member) => !member.bot);
export const visitor = { seat: seats[0] };

/**
 * @param {string} path
 * @param {object} body
 * @returns {Promise<Response>}
 */
function post(path, body) {
  const headers = { "content-type": "application/json" };
  return fetch(`/api/${path}`, { method: "POST", headers, body: JSON.stringify({ seat: visitor.seat.id, ...body }) });
}

/**
 * Does something as the visitor's seat, and shows the reason if that fails.
 * @param {"say" | "member" | "press" | "dismiss"} action
 * @param {object} body
 * @returns {Promise<boolean>}
 */
export async function act(action, body) {
  const response = await post(action, body).catch(() => null);
  notice(response ? await response.text() : OFFLINE);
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
 * The channel, as soon as it differs from the version last seen.
 * @param {number | null} seen
 * @param {AbortSignal} signal
 * @returns {Promise<Feed>}
 */
export async function feed(seen, signal) {
  const since = seen === null ? "" : `&seen=${seen}`;
  return (await fetch(`/api/feed?seat=${visitor.seat.id}${since}`, { signal })).json();
}

/**
 * @param {Message} message
 * @param {number} index
 * @returns {string}
 */
export function fileAddress(message, index) {
  return `/api/file?seat=${visitor.seat.id}&message=${message.id}&index=${index}&edits=${message.edits}`;
}
