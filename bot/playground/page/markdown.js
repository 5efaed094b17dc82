// Discord's markdown, as nodes.

import { el } from "./dom.js";
import { commandNamed, emit, me, player, room, sharedPlace, view } from "./room.js";

const UNITS = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60, second: 1 };
const TIME_STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

const DISCORD_LINK = /^https:\/\/discord\.com\/(?:channels\/[^/]+\/(\d+)(?:\/(\d+))?|users\/\d+)$/;

const wrap = (tag) => (found) => el(tag, {}, inline(found[1]));

// At each place in the text, the first rule that fits is used.
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, (found) => found[1]],
  [/(`+)(.+?)\1/y, (found) => code(found[2])],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/y, wrap("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/y, wrap("u")],
  [/\*(?=\S)((?:\*\*|\\.|[^\\*])+?)\*(?!\*)/y, wrap("em")],
  [/\b_((?:\\.|[^\\_])+?)_\b/y, wrap("em")],
  [/~~((?:\\.|[^\\])+?)~~/y, wrap("s")],
  [/\|\|((?:\\.|[^\\])+?)\|\|/y, (found) => el("span.spoiler", { tabindex: 0 }, inline(found[1]))],
  [/<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y, (found) => time(Number(found[1]), found[2])],
  [/<#(\d+)>/y, (found) => placeLink(found[1])],
  [/<@&(\d+)>/y, (found) => mention("@", found[1] === room.role.id && room.role)],
  [/<@!?(\d+)>/y, (found) => mention("@", player(found[1]))],
  [/<\/([^:<>]+):\d+>/y, (found) => code(`/${found[1]}`)],
  [/\[((?:\\.|[^\\\]])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (found) => link("a", found[2], inline(found[1]))],
  [/<(https?:\/\/[^\s>]+)>/y, (found) => bareLink(found[1])],
  [/https?:\/\/[^\s<]*[^\s<.,:;!?"')\]]/y, (found) => bareLink(found[0])],
  [/(\p{Extended_Pictographic}\ufe0f?) (?=[\p{L}*])/uy, (found) => `${found[1]}\u00a0`], // an emoji stays with its word
  [/[\p{L}\p{N}]+|[^]/uy, (found) => found[0]],
];

const LINES = [
  [/^(#{1,3}) +(.*)/, (found) => el(`p.heading.h${found[1].length}`, {}, inline(found[2]))],
  [/^-# +(.*)/, (found) => el("p.subtext", {}, inline(found[1]))],
  [/^> ?(.*)/, (found) => el("blockquote", {}, line(found[1]))],
  [/^ *[-*] +(.*)/, (found) => el("p.item", {}, inline(found[1]))],
  [/^\s*$/, () => el("p.gap")],
  [/^.*/s, (found) => el("p", {}, inline(found[0]))],
];

export function markdown(text) {
  const pieces = text.split(/\n?```(?:\w*\n)?([^]*?)\n?```\n?/);
  return pieces.flatMap((piece, index) => (index % 2 ? el("pre", {}, piece) : piece ? piece.split("\n").map(line) : []));
}

function line(text) {
  const [pattern, build] = LINES.find(([each]) => each.test(text));
  return build(pattern.exec(text));
}

function inline(text) {
  const nodes = [];
  for (let at = 0; at < text.length; ) {
    for (const [pattern, build] of INLINE) {
      pattern.lastIndex = at;
      const found = pattern.exec(text);
      if (!found) continue;
      const node = build(found);
      nodes.push(typeof node === "string" && typeof nodes.at(-1) === "string" ? nodes.pop() + node : node);
      at += found[0].length;
      break;
    }
  }
  return nodes;
}

/** A real command can be pressed, to put it in the composer. */
function code(text) {
  const command = text.startsWith("/") && view() === "parlour" && commandNamed(text.slice(1));
  return command ? el("button.code", { onclick: () => emit("compose", command) }, text) : el("code", {}, text);
}

const mention = (sign, thing) => el("span.mention", {}, sign + (thing?.name ?? "?"));

const placeLink = (id) => bareLink(`https://discord.com/channels/server/${id}`);

/** As in Discord, the address of a channel or a message is shown as the channel's name. */
function bareLink(url) {
  const id = DISCORD_LINK.exec(url)?.[1];
  if (!id) return link("a", url, url);
  return link("a.mention", url, sharedPlace(id) ? `#${sharedPlace(id).name}` : "@Parlour");
}

/** The `place` and `message` that a Discord address stands for. */
export function linkTarget(url) {
  const found = DISCORD_LINK.exec(url);
  return found && { place: found[1] ?? me().dm, message: found[2] };
}

/** A link. One to a Discord channel or message leads to its twin on this page. */
export function link(selector, url, ...content) {
  if (!DISCORD_LINK.test(url)) {
    const href = /^https?:/.test(url) && !room.kids && url;
    return el(selector, { href, target: "_blank", rel: "noreferrer" }, ...content);
  }
  const onclick = (event) => {
    event.preventDefault();
    emit("visit", linkTarget(url));
  };
  return el(selector, { href: "#", onclick }, ...content);
}

export function time(seconds, style = "f") {
  const date = new Date(seconds * 1000);
  const text = style === "R" ? relative(date) : date.toLocaleString(room.locale, TIME_STYLES[style]);
  return el(style === "R" ? "time.relative" : "time", { datetime: date.toISOString() }, text);
}

function relative(date, locale = room.locale) {
  const seconds = (date - Date.now()) / 1000;
  const [unit, size] = Object.entries(UNITS).find(([, each]) => Math.abs(seconds) >= each) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(locale, { numeric: "auto" }).format(Math.round(seconds / size), unit);
}

/** Each is in the language of the sentence around it. */
export function updateTimes(within = document) {
  for (const node of within.querySelectorAll("time.relative")) node.textContent = relative(new Date(node.dateTime), node.closest("[lang]")?.lang);
}

setInterval(() => updateTimes(), 1000);
