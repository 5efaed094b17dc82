// The list of players: switching, adding and naming them.

import { byId, el, fill } from "./dom.js";
import { dialogue, labelled } from "./forms.js";
import { badge } from "./places.js";
import { act, ask, me, room, words } from "./room.js";

const COLOURS = ["#b93a6a", "#2559ad", "#9a4f1e", "#6a45a8", "#1e7f46", "#46557a"];

export function avatar(player) {
  const style = { background: COLOURS[room.players.indexOf(player) % COLOURS.length] };
  return el("span.avatar", { style, "aria-hidden": "true" }, [...player.name][0].toUpperCase());
}

export function drawPlayers() {
  const list = byId("players");
  const hadFocus = list.contains(document.activeElement);
  fill(list, room.players.map(entry));
  if (hadFocus) list.querySelector("[aria-current]").focus();
}

/** A link, so that the browser can open a player in a tab of their own. */
function entry(player) {
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    act("switch", { player: player.id });
  };
  return el(
    "a.entry",
    { href: `?player=${player.id}`, "aria-current": player.id === room.me && "true", onclick },
    avatar(player),
    el("span.name", {}, player.name),
    player.admin && el("small", {}, words("admin")),
    player.id !== room.me && badge(player.id),
  );
}

async function edit(player) {
  const name = el("input", { required: true, value: player?.name });
  const locales = Object.entries(room.locales).map(([value, label]) =>
    el("option", { value, lang: value, selected: value === (player ?? me()).locale }, label),
  );
  const locale = el("select", {}, locales);
  const role = el("input", { type: "checkbox", checked: player?.hasRole });
  const first = player === room.players[0];
  const admin = el("input", { type: "checkbox", checked: player?.admin });
  const fields = [
    labelled(words("name"), name),
    labelled(words(first ? "language-admin" : "language"), locale),
    el("label.check", {}, role, words("has-role", { role: `@${room.role.name}` })),
    !first && el("label.check", {}, admin, words("is-admin")),
  ];
  const rights = () => ({ role: role.checked, admin: admin.checked });
  const saved = await dialogue(words(player ? "edit-player" : "add-player"), fields, () =>
    ask("name", { player: player?.id ?? null, name: name.value, locale: locale.value, ...rights() }),
  );
  if (saved && !player) act("switch", { player: saved.player });
}

byId("add-player").onclick = () => edit();
byId("edit-player").onclick = () => edit(me());
