// The pop-up list that a message's menus and the members' context menu share.
// A native <select> would not do: on some systems an arrow key alone picks an option, and so plays a move.

import { byId, element } from "./dom.js";

const GAP = 6;
const menu = byId("menu", HTMLElement);

/**
 * @param {HTMLElement} anchor
 * @param {string} title
 * @param {{label: string, pick: () => void}[]} items
 */
export function openMenu(anchor, title, items) {
  const buttons = items.map(({ label, pick }) => {
    const onclick = () => {
      menu.hidePopover();
      pick();
    };
    return element("button", { role: "menuitem", tabIndex: -1, onclick }, label);
  });
  menu.ariaLabel = title;
  menu.replaceChildren(...buttons);
  // Focus goes back here when the menu closes.
  anchor.focus();
  menu.showPopover();
  placeBeside(anchor.getBoundingClientRect());
  buttons[0].focus();
}

/** @param {DOMRect} anchor */
function placeBeside(anchor) {
  menu.style.minWidth = `${Math.max(anchor.width, 180)}px`;
  const fitsBelow = anchor.bottom + menu.offsetHeight + 2 * GAP <= innerHeight;
  menu.style.top = `${fitsBelow ? anchor.bottom + GAP : Math.max(GAP, anchor.top - GAP - menu.offsetHeight)}px`;
  menu.style.left = `${Math.max(GAP, Math.min(anchor.left, innerWidth - menu.offsetWidth - GAP))}px`;
}

menu.addEventListener("keydown", (event) => {
  if (event.key === "Tab") menu.hidePopover();
  const buttons = [...menu.querySelectorAll("button")];
  const at = buttons.findIndex((button) => button === document.activeElement);
  const to = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  buttons.at(to % buttons.length)?.focus();
});
