// A bot's message: Discord's components as nodes, and what pressing them does.

import { el, fill } from "./dom.js";
import { follow } from "./forms.js";
import { link, markdown } from "./markdown.js";
import { act, me, room, words } from "./room.js";

const [ROW, BUTTON, SELECT, TEXT, GALLERY, FILE, CONTAINER] = [1, 2, 3, 10, 12, 13, 17];
const STYLES = { 1: "main", 2: "plain", 3: "good", 4: "bad", 5: "link" };
const KEY_LENGTH = 2; // buttons with labels this short are all one width, so that they line up as a keypad
const CAPTION_LENGTH = 220; // more text than this under a picture is there to be read

const parts = (components) => components.flatMap((part) => [part, ...parts(part.components ?? [])]);
const face = (part) => [part.emoji?.name, part.label].filter(Boolean).join(" ");
const fileAt = (message, url) => message.files[url.split("/").at(-1)];
const isPale = (rgb) => 0.3 * (rgb >> 16) + 0.59 * ((rgb >> 8) & 255) + 0.11 * (rgb & 255) > 150;

export const isCard = (message) => parts(message.components).some((part) => [CONTAINER, GALLERY].includes(part.type));

/** The buttons and menu choices that a message offers. */
export function controls(message) {
  return parts(message.components).flatMap((part) => {
    const control = (each) => ({
      label: each.label ?? each.emoji?.name,
      disabled: part.disabled,
      press: () => press(message, part, each.value),
    });
    if (part.type === SELECT) return part.options.map(control);
    return part.type === BUTTON && part.custom_id ? [control(part)] : [];
  });
}

async function press(message, part, value) {
  await follow(await act("press", { message: message.id, control: part.custom_id, value }));
}

/** The board is redrawn between the clicks of a double click, so the second would make a move of its own. */
const once = (action) => (event) => event.detail > 1 || action();

/** Draw a message in `body`. The focus stays where it was, and the old picture stays until the new one has loaded. */
export function draw(body, message) {
  const focused = body.contains(document.activeElement) && document.activeElement;
  const spotted = new Set(Object.values(message.files).flatMap((file) => Object.keys(file.spots ?? {})));
  const context = { message, spotted, images: [...body.querySelectorAll("img")] };
  fill(
    body,
    message.thinking && el("p.subtext.thinking", {}, words("thinking")),
    message.content && el("div.text", {}, markdown(message.content)),
    message.components.map((part) => build(part, context)),
  );
  body.classList.toggle("wordy", body.querySelector(".gallery + .text")?.textContent.length > CAPTION_LENGTH);
  if (focused) {
    const name = (node) => node.ariaLabel ?? node.textContent;
    const reachable = body.querySelectorAll(":is(button, select):enabled:not([aria-hidden])");
    const twin = [...reachable].find((node) => name(node) === name(focused));
    (twin ?? body).focus({ preventScroll: true });
  }
}

/** What a message says, for reading out. */
export function spoken(body, { pictures }) {
  const nodes = body.querySelectorAll(pictures ? ".text > *, img" : ".text > :not(.subtext)");
  return [...nodes].map((node) => node.alt ?? node.textContent).join("\n");
}

function build(part, context) {
  const children = () => part.components.map((child) => build(child, context)).filter(Boolean);
  switch (part.type) {
    case CONTAINER: {
      const accent = `#${part.accent_color.toString(16).padStart(6, "0")}`;
      const style = { "--accent": accent, "--on-accent": isPale(part.accent_color) ? "#22283a" : "#fff" };
      return el("div.card", { style }, children());
    }
    case ROW: {
      const row = children();
      return row.length > 0 && el("div.row", {}, row);
    }
    case TEXT:
      return el("div.text", {}, markdown(part.content));
    case GALLERY:
      return el("div.gallery", {}, part.items.map((item) => picture(item, context)));
    case FILE:
      return download(fileAt(context.message, part.file.url));
    case BUTTON:
      return button(part, context);
    case SELECT:
      return menu(part, context);
    default:
      return null;
  }
}

function button(part, { message, spotted }) {
  const isKey = [...face(part)].length <= KEY_LENGTH;
  const classes = `button.${STYLES[part.style]}${isKey ? ".key" : ""}`;
  if (part.url) return link(`a.${classes}`, part.url, face(part));
  if (room.kids && spotted.has(part.label)) return null; // a child presses the picture itself
  const action = () => press(message, part);
  return el(`button.${classes}`, { disabled: part.disabled, onclick: isKey ? action : once(action) }, face(part));
}

function menu(part, { message }) {
  let browsing = false;
  const choose = () => {
    if (select.value) press(message, part, select.value);
    select.value = "";
  };
  // On a closed menu the arrow keys change the value at every step, so there a choice waits for Enter.
  const onkeydown = (event) => {
    if (event.key === "Enter" && select.value) {
      event.preventDefault();
      choose();
    }
    browsing = event.key !== "Enter";
    setTimeout(() => (browsing = false));
  };
  const select = el(
    "select",
    { "aria-label": part.placeholder, disabled: part.disabled, onkeydown, onchange: () => browsing || choose() },
    el("option", { value: "" }, part.placeholder),
    part.options.map((option) => el("option", { value: option.value }, face(option))),
  );
  return select;
}

function picture(item, { message, images }) {
  const { url, size, spots } = fileAt(message, item.media.url);
  const [width, height] = size;
  const image = Object.assign(images.shift() ?? el("img"), { src: url, alt: item.description ?? "", width, height });
  const share = (length, whole) => `${(100 * length) / whole}%`;
  const areas = Object.entries(spots).map(([label, [x, y, w, h]]) => {
    const control = controls(message).find((each) => each.label === label && !each.disabled);
    const style = { left: share(x, width), top: share(y, height), width: share(w, width), height: share(h, height) };
    const twin = room.kids ? {} : { tabindex: -1, "aria-hidden": "true" }; // its button is on show as well
    return control && el("button.spot", { "aria-label": label, style, onclick: once(control.press), ...twin });
  });
  return el("div.picture", { style: { "--ratio": width / height } }, image, areas);
}

function download({ name, url, bytes }) {
  const size = Math.ceil(bytes / 1000).toLocaleString(me().locale, { style: "unit", unit: "kilobyte" });
  return el("a.download", { href: url, download: name }, el("strong", {}, `↓ ${name}`), el("small", {}, size));
}
