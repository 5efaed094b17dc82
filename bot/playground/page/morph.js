// Redrawing in place. A button that is replaced between a finger's touch and its release gets no click.

const HANDLERS = ["onclick", "onchange", "onkeydown"];

function isSame(old, fresh) {
  if (old.nodeName !== fresh.nodeName) return false;
  const isControl = old.matches?.("button, a, select");
  return !isControl || (old.textContent === fresh.textContent && old.ariaLabel === fresh.ariaLabel);
}

/** Make the children of `parent` like `children`, keeping the nodes that it can. */
export function morph(parent, children) {
  for (const [index, fresh] of children.entries()) {
    const old = parent.childNodes[index];
    if (!old) parent.append(fresh);
    else if (isSame(old, fresh)) update(old, fresh);
    else old.replaceWith(fresh);
  }
  while (parent.childNodes.length > children.length) parent.lastChild.remove();
}

function update(old, fresh) {
  if (old.nodeType === Node.TEXT_NODE) {
    old.data = fresh.data;
    return;
  }
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (name === "style") old.style.cssText = value; // the page's security policy forbids setting the attribute
    else if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (const name of HANDLERS) old[name] = fresh[name];
  morph(old, [...fresh.childNodes]);
}
