// The list of suggestions over the composer. The focus stays in the field that it belongs to.

import { byId, el, fill } from "./dom.js";

const [box, hint, list] = [byId("popup"), byId("hint"), byId("suggestions")];

let owner;
let items = [];
let active = -1;

export const COMBOBOX = {
  role: "combobox",
  "aria-autocomplete": "list",
  "aria-controls": "suggestions",
  "aria-expanded": "false",
  autocapitalize: "off",
  spellcheck: "false",
  enterkeyhint: "send",
};

/** Each item has a `name`, perhaps a `detail`, and a `pick`. With `eager`, Enter takes the first. */
export function show(input, found, { about = "", eager = false } = {}) {
  [owner, items] = [input, found];
  fill(hint, about);
  const option = (item, index) =>
    el(
      "li",
      { role: "option", id: `suggestion-${index}`, onclick: () => item.pick() },
      el("strong", {}, item.name),
      item.detail && el("span", {}, item.detail),
    );
  fill(list, items.map(option));
  box.hidden = !items.length && !about;
  owner.ariaExpanded = items.length > 0;
  activate(eager && items.length ? 0 : -1);
}

export function hide() {
  if (owner) show(owner, []);
}

function activate(index) {
  active = index;
  for (const [each, node] of [...list.children].entries()) node.ariaSelected = each === index;
  list.children[index]?.scrollIntoView({ block: "nearest" });
  if (index < 0) owner.removeAttribute("aria-activedescendant");
  else owner.setAttribute("aria-activedescendant", `suggestion-${index}`);
}

/** Whether the list had a use for this key. */
export function takeKey({ key, shiftKey }) {
  if (!items.length) return false;
  if (key === "ArrowDown") activate((active + 1) % items.length);
  else if (key === "ArrowUp") activate((active <= 0 ? items.length : active) - 1);
  else if (key === "Escape") hide();
  else if (active >= 0 && (key === "Enter" || (key === "Tab" && !shiftKey))) items[active].pick();
  else return false;
  return true;
}

box.onmousedown = (event) => event.preventDefault();
