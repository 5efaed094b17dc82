// Everything on the page is built here from nodes and strings, never from HTML, so text stays text.

export const byId = (id) => document.getElementById(id);

const present = (thing) => thing !== undefined && thing !== null && thing !== false;

/** `el("button.main", {onclick, "aria-label": "Go"}, child, ...)`. Whatever is null or false is left out. */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "style") for (const entry of Object.entries(value)) node.style.setProperty(...entry);
    else if (name.startsWith("on")) node[name] = value;
    else if (present(value)) node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, ...children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat().filter(present));
  return node;
}

/** The form in which typed text is compared. */
export const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

let toastTimer;

export function toast(...content) {
  fill(byId("toast"), ...content);
  clearTimeout(toastTimer);
  if (content.length) toastTimer = setTimeout(toast, 7000);
}

/** Say something to a screen reader. */
export function announce(text) {
  fill(byId("announcer"), el("p", {}, text));
}
