// Members as they appear in the list and in mentions, with their context menu.

import { act, setup } from "./api.js";
import { element } from "./dom.js";
import { openMenu } from "./menu.js";
import { word } from "./words.js";

/** @import { Member } from "./api.js" */

/**
 * @param {string | null} id
 * @returns {Member | undefined}
 */
export function memberWith(id) {
  return setup.members.find((member) => member.id === id);
}

/**
 * @param {Member} member
 * @returns {HTMLElement}
 */
export function avatar(member) {
  if (member.bot) return element("img", { className: "avatar", src: "/icon.svg", alt: "" });
  const className = `avatar hue-${setup.members.indexOf(member)}`;
  return element("span", { className, ariaHidden: "true" }, member.name.replace(/[\p{Ll} ]/gu, ""));
}

/**
 * Lets a click or a right click on `anchor` open the member's context menu.
 * @param {HTMLElement} anchor
 * @param {Member} member
 * @returns {HTMLElement}
 */
function withMenu(anchor, member) {
  const items = setup.memberCommands.map((command) => ({
    label: `${command} ${member.name}`,
    pick: () => {
      document.querySelector("aside")?.togglePopover(false);
      act("member", { command, member: member.id });
    },
  }));
  const open = () => openMenu(anchor, member.name, items);
  anchor.onclick = open;
  anchor.oncontextmenu = (event) => {
    event.preventDefault();
    // Some systems send this while the button is still down, and its release would close the menu.
    if (event.buttons === 0) open();
    else addEventListener("pointerup", () => setTimeout(open), { once: true });
  };
  return anchor;
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function mention(id) {
  const member = memberWith(id);
  const made = element("span", { className: "mention" }, `@${member?.name ?? id}`);
  return member ? withMenu(made, member) : made;
}

/**
 * @param {Member} member
 * @returns {HTMLLIElement}
 */
export function memberEntry(member) {
  const role = (member.bot && word("bot")) || (member.manager && word("manager"));
  const tag = role && element("span", { className: "tag" }, role);
  return element("li", {}, withMenu(element("button", { ariaHasPopup: "menu" }, avatar(member), member.name, tag), member));
}
