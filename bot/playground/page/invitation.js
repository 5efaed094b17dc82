// Bringing friends: the QR code, and the list of guests.

import { byId, el, fill } from "./dom.js";
import { choose, showDialog } from "./forms.js";
import { markdown } from "./markdown.js";
import { avatar } from "./players.js";
import { act, player, room, words } from "./room.js";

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

function guestRow(guest, index) {
  const named = player(guest.player);
  const name = named?.name ?? words("tablet", { number: index + 1 });
  const label = words("remove-named", { name });
  const remove = async () => {
    if (await choose(label, words("remove-guest-about"), { remove: words("remove") })) act("removeguest", { device: guest.device });
  };
  return el(
    "li.entry",
    {},
    named ? avatar(named) : el("b", {}, "🧸"),
    el("span.name", {}, name),
    el("button.button", { "aria-label": label, onclick: remove }, words("remove")),
  );
}

/** Keep the dialogue up to date, since guests arrive while it is open. */
export function drawInvitation() {
  byId("invite").hidden = byId("to-big-screen").hidden = !room.sharing;
  if (!body.isConnected || !room.sharing) return;
  const { link, guests } = room.sharing;
  const changeKey = el("button.button", { title: words("change-key-about"), onclick: () => act("changekey") }, words("change-key"));
  const close = el("button.button.main", { onclick: () => body.closest("dialog").close() }, words("submit"));
  fill(
    body,
    el("h2", {}, words("invite")),
    link ? [qrCode(), el("p", {}, words("share-scan")), address(), el("p.subtext", {}, words("share-trust"))] : howToShare(),
    guests.length > 0 && el("ul.guests", {}, guests.map(guestRow)),
    el("div.row", {}, link && changeKey, close),
  );
}

export function showInvitation() {
  showDialog(words("invite"), body);
  drawInvitation();
}

byId("invite").onclick = showInvitation;
