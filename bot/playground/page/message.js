// A bot's message: Discord's components as nodes, and what pressing them does.

import { el, toast } from "./dom.js";
import { follow } from "./forms.js";
import { link, linkTarget, markdown, updateTimes } from "./markdown.js";
import { morph, nameOf } from "./morph.js";
import { act, emit, me, room, sharedPlace, view, words } from "./room.js";

const [ROW, BUTTON, SELECT, TEXT, GALLERY, FILE, CONTAINER] = [1, 2, 3, 10, 12, 13, 17];
const STYLES = { 1: "main", 2: "plain", 3: "good", 4: "bad", 5: "link" };
const KEY_LENGTH = 2; // buttons with labels this short are all one width, so that they line up as a keypad
const MANY_KEYS = 15;
const FEW_KEYS = 6;
const FEW_MENUS = 2;

const parts = (components) => components.flatMap((part) => [part, ...parts(part.components ?? [])]);
const face = (part) => [part.emoji?.name, part.label].filter(Boolean).join("\n"); // a space, unless a style keeps the break
const fileAt = (message, url) => message.files[url.split("/").at(-1)];
const isKey = (part) => part.type === BUTTON && [...face(part)].length <= KEY_LENGTH;
const erases = (part) => /\berase$/.test(part.custom_id);
const isPale = (rgb) => 0.3 * (rgb >> 16) + 0.59 * ((rgb >> 8) & 255) + 0.11 * (rgb & 255) > 150;

export const isCard = (message) => parts(message.components).some((part) => [CONTAINER, GALLERY].includes(part.type));

/** The buttons and menu choices that a message offers. */
export function controls(message) {
  return parts(message.components).flatMap((part) => {
    const control = (each) => ({
      id: each.value ?? part.custom_id,
      label: each.label ?? each.emoji?.name,
      disabled: part.disabled,
      isKey: part.type === BUTTON && part.label?.length <= KEY_LENGTH,
      erases: erases(part),
      confirms: STYLES[part.style] === "good",
      press: () => press(message, part, each.value),
    });
    if (part.type === SELECT) return part.options.map(control);
    return part.type === BUTTON && part.custom_id ? [control(part)] : [];
  });
}

/** Where its link buttons lead, of those that stay on this page. */
export const links = (message) => parts(message.components).flatMap((part) => (part.url && linkTarget(part.url)) || []);

async function press(message, part, value) {
  emit("pressed", message.id);
  emit("touched", part.label);
  await follow(await act("press", { message: message.id, control: part.custom_id, value }));
}

/** The board is redrawn between the clicks of a double click, so the second would make a move of its own. */
const once = (action) => (event) => event.detail > 1 || action();

/** Draw a message in `body`. The focus stays where it was, and the old picture stays until the new one has loaded. */
export function draw(body, message) {
  const focused = body.contains(document.activeElement) && document.activeElement;
  const spotted = new Set(Object.values(message.files).flatMap((file) => Object.keys(file.spots ?? {})));
  const linesBefore = lines(body).map((line) => line.textContent);
  const nodes = [
    message.thinking && el("p.subtext", {}, words("thinking")),
    message.content && el("div.text", {}, markdown(message.content)),
    ...message.components.map((part) => build(part, { message, spotted })),
  ];
  morph(body, nodes.filter(Boolean));
  body.lang = !message.private && sharedPlace(message.channel) ? room.players[0].locale : room.locale; // the server speaks its admin's
  updateTimes(body);
  markMyTurn(body);
  showFirstNewLine(body, linesBefore);
  if (focused && (!focused.isConnected || focused.disabled)) {
    const reachable = body.querySelectorAll(":is(button, select):enabled:not([aria-hidden])");
    const twin = [...reachable].find((node) => nameOf(node) === nameOf(focused));
    (twin ?? body).focus({ preventScroll: true });
  }
}

/** Show a message's words over the top of the page, so that a board's buttons stay under the thumb. */
export function showBriefly(message) {
  const reply = el("div.reply");
  draw(reply, message);
  toast(reply);
  return reply;
}

const lines = (body) => [...body.querySelectorAll(".gallery + .text > *")];

/** A board says whose turn it is in a line that begins with "▶" and their name. */
function markMyTurn(body) {
  if (view() !== "parlour") return;
  for (const line of lines(body)) {
    const [sign, name] = line.childNodes;
    line.classList.toggle("my-turn", sign?.textContent.trim() === "▶" && name?.textContent.replace(/[\u200b\u2068\u2069]/g, "") === me().name);
  }
}

/** A line with a countdown changes all the time, so it is never news. */
export const isNews = (line, textsBefore) => !textsBefore.includes(line.textContent) && !line.querySelector("time");

/** On a phone, the text under a picture may have to scroll. It stays put for small print. */
function showFirstNewLine(body, linesBefore) {
  const line = lines(body).find((each) => isNews(each, linesBefore) && !each.matches(".subtext"));
  if (line) line.parentNode.scrollTop = line.offsetTop - line.parentNode.firstChild.offsetTop;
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
      const style = { "--accent": accent, "--on-accent": isPale(part.accent_color) ? "var(--dark)" : "#fff" };
      const isBoard = [GALLERY, ROW].every((type) => part.components.some((child) => child.type === type));
      const card = el(isBoard ? "div.card.board" : "div.card", { style }, withKeyboard(withMenus(children())));
      card.classList.toggle("games", isBoard && controls(context.message).some(({ id }) => /^menu:./.test(id)));
      return card;
    }
    case ROW: {
      const row = children();
      return row.length > 0 && el("div.row", {}, row);
    }
    case TEXT:
      return el("div.text", { style: { "--lines": part.content.split("\n").length } }, markdown(part.content));
    case GALLERY:
      return gallery(part.items.map((item) => picture(item, context)));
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

/** Many menus are grouped, so that a phone can set them two to a row. */
function withMenus(nodes) {
  const menus = nodes.filter((node) => node.querySelector("select"));
  if (menus.length <= FEW_MENUS) return nodes;
  const group = el("div.menus", {}, menus);
  return [...new Set(nodes.map((node) => (menus.includes(node) ? group : node)))];
}

/** Rows that hold many keys are grouped, so that a phone can set them in fewer, longer rows. A few it makes larger. */
function withKeyboard(nodes) {
  const rows = nodes.filter((node) => node.matches(".row"));
  const keys = rows.flatMap((row) => [...row.querySelectorAll(".key")]);
  if (keys.length <= FEW_KEYS) for (const key of keys) key.classList.add("large");
  if (room.kids || keys.length <= MANY_KEYS) return nodes;
  return [...nodes.filter((node) => !rows.includes(node)), el("div.keyboard", {}, rows)];
}

function button(part, { message, spotted }) {
  const classes = `button.${STYLES[part.style]}${isKey(part) ? ".key" : ""}`;
  if (part.url) return link(`a.${classes}`, part.url, face(part));
  if (room.kids && spotted.has(part.label)) return null; // a child presses the picture itself
  const action = () => press(message, part);
  return el(`button.${classes}`, { disabled: part.disabled, onclick: isKey(part) || erases(part) ? action : once(action) }, face(part));
}

function menu(part, { message }) {
  let browsing = false;
  const choose = (select) => {
    if (select.value) press(message, part, select.value);
    select.value = "";
  };
  // On a closed menu the arrow keys change the value at every step, so there a choice waits for Enter.
  const onkeydown = (event) => {
    if (event.key === "Enter" && event.target.value) {
      event.preventDefault();
      choose(event.target);
    }
    browsing = event.key !== "Enter";
    setTimeout(() => (browsing = false));
  };
  return el(
    "select",
    { "aria-label": part.placeholder, disabled: part.disabled, onkeydown, onchange: (event) => browsing || choose(event.target) },
    el("option", { value: "" }, part.placeholder),
    part.options.map((option) => el("option", { value: option.value }, face(option))),
  );
}

function gallery(pictures) {
  return el("div.gallery", { style: { "--ratio": pictures[0].style.getPropertyValue("--ratio") } }, pictures);
}

/** The style that lays a node over `[x, y, width, height]` in a picture of this size. */
export function placed(area, size) {
  const [left, top, width, height] = area.map((length, at) => `${(100 * length) / size[at % 2]}%`);
  return { left, top, width, height };
}

function picture(item, { message }) {
  const { url, size, spots, illustration } = fileAt(message, item.media.url);
  const [width, height] = size;
  const image = el("img", { loading: "lazy", src: url, alt: item.description ?? "", width, height });
  const areas = Object.entries(spots).map(([label, area]) => {
    const control = controls(message).find((each) => each.label === label && !each.disabled);
    const twin = room.kids ? {} : { tabindex: -1, "aria-hidden": "true" }; // its button is on show as well
    return control && el("button.spot", { "aria-label": label, style: placed(area, size), onclick: once(control.press), ...twin });
  });
  return el(illustration === true ? "div.picture.illustration" : "div.picture", { style: { "--ratio": width / height } }, image, areas);
}

function download({ name, url, bytes }) {
  const size = Math.ceil(bytes / 1000).toLocaleString(room.locale, { style: "unit", unit: "kilobyte" });
  return el("a.download", { href: url, download: name }, el("strong", {}, `↓ ${name}`), el("small", {}, size));
}
