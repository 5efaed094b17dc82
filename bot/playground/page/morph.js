// Redrawing in place. A button that is replaced between a finger's touch and its release gets no click.

import { Idiomorph } from "./idiomorph.js"; // 0.8.0, unchanged

const HANDLERS = ["onclick", "onchange", "onkeydown"];

export const nameOf = (control) => control.ariaLabel ?? control.textContent;

const withDescendants = (node) => [node, ...(node.querySelectorAll?.("*") ?? [])];

/** Idiomorph copies only attributes, and the page's security policy forbids setting `style` as one. */
function copyProperties(node, fresh) {
  if (!node.style) return;
  for (const name of HANDLERS) node[name] = fresh[name];
  if (node.style.cssText !== fresh.style.cssText) node.style.cssText = fresh.style.cssText;
}

/** Make the children of `parent` like `children`. A control is kept only for one with the same label. */
export function morph(parent, children) {
  const content = document.createElement("div");
  content.append(...children);
  for (const control of content.querySelectorAll("button, a, select")) {
    control.id = encodeURIComponent(`${parent.closest("[id]")?.id} ${nameOf(control)}`);
  }
  const originals = []; // of the nodes that Idiomorph is adding, which are clones
  const callbacks = {
    beforeAttributeUpdated: (name) => name !== "style" && name !== "data-clock", // which clock.js keeps up to date
    afterNodeMorphed: copyProperties,
    beforeNodeAdded: (fresh) => void originals.push(fresh),
    afterNodeAdded(node) {
      const fresh = withDescendants(originals.pop());
      withDescendants(node).forEach((each, index) => copyProperties(each, fresh[index]));
    },
  };
  Idiomorph.morph(parent, [...content.childNodes], { morphStyle: "innerHTML", callbacks });
}
