// Discord's timestamps, in the visitor's time zone.

import { element } from "./dom.js";
import { language } from "./words.js";

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60]];


const words = new Intl.RelativeTimeFormat(language);

/**
 * @param {Date} date
 * @returns {string}
 */
function relative(date) {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
  return words.format(Math.round(seconds / size), unit);
}

/**
 * @param {number} seconds since 1970
 * @param {string} style "R" for a relative time, or "d" for a short date
 * @returns {HTMLTimeElement}
 */
export function timestamp(seconds, style) {
  const date = new Date(seconds * 1000);
  const title = date.toLocaleString(undefined, { dateStyle: "full", timeStyle: "short" });
  const properties = { dateTime: date.toISOString(), title };
  if (style !== "R") return element("time", properties, date.toLocaleString(undefined, { dateStyle: "short" }));
  // A screen reader should not read out every tick.
  return element("time", { ...properties, className: "relative", ariaLive: "off" }, relative(date));
}

setInterval(() => {
  for (const time of document.querySelectorAll("time")) {
    const text = time.className === "relative" && relative(new Date(time.dateTime));
    if (text && text !== time.textContent) time.textContent = text;
  }
}, 1000);
