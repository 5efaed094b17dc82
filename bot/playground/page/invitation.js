// Bringing friends: the QR code, and the list of guests.

import { byId, el, fill } from "./dom.js";
import { choose, showDialog } from "./forms.js";
import { markdown } from "./markdown.js";
import { avatar } from "./players.js";
import { act, guests, player, room, words } from "./room.js";

const body = el("div.form");

/** The key is in the address so that a new key loads a new picture. */
export function qrCode() {
  const { link } = room.sharing;
  return el("img.qr", { src: `invitation.svg${new URL(link).search}`, alt: words("qr-code") });
}

export const address = () => el("p.address", {}, room.sharing.link);

export function howToShare() {
  return el("div", {}, markdown(words("share-how")));
}

function row(face, name, remove) {
  const label = words("remove-named", { name });
  const onclick = async () => (await choose(label, words("remove-guest-about"), { remove: words("remove") })) && remove();
  return el("li.entry", {}, face, el("span.name", {}, name), el("button.button", { "aria-label": label, onclick }, words("remove")));
}

const guestRow = (guest) => row(avatar(guest), guest.name, () => act("removeplayer", { player: guest.id }));
const tabletRow = (device, index) => row(el("b", {}, "🧸"), words("tablet", { number: index + 1 }), () => act("removetablet", { device }));

/** A guest who has changed browser, or lost its cookies, asks for their name again. The computer decides. */
export function drawClaims() {
  const claims = Object.entries(room.sharing?.claims ?? {}).filter(([id]) => player(id));
  const line = ([id, device]) => {
    const button = (label, allow) => el("button.button", { onclick: () => act("handback", { player: id, device, allow }) }, words(label));
    return el("p", {}, words("claim", { name: player(id).name }), button("hand-back", true), button("false", false));
  };
  fill(byId("claims"), claims.map(line));
}

/** Keep the dialogue up to date, since guests arrive while it is open. */
export function drawInvitation() {
  byId("invite").hidden = byId("to-big-screen").hidden = !room.sharing;
  if (!body.isConnected || !room.sharing) return;
  const { link, tablets } = room.sharing;
  const rows = [...guests().map(guestRow), ...tablets.map(tabletRow)];
  const changeKey = el("button.button", { title: words("change-key-about"), onclick: () => act("changekey") }, words("change-key"));
  const close = el("button.button.main", { onclick: () => body.closest("dialog").close() }, words("submit"));
  fill(
    body,
    el("h2", {}, words("invite")),
    link ? [qrCode(), el("p", {}, words("share-scan")), address(), el("p.subtext", {}, words("share-trust"))] : howToShare(),
    rows.length > 0 && el("ul.guests", {}, rows),
    el("div.row", {}, link && changeKey, close),
  );
}

export function showInvitation() {
  showDialog(words("invite"), body);
  drawInvitation();
}

byId("invite").onclick = showInvitation;
