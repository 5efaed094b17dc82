// What heads the channel: things to try, out of the commands that the bot really has.

import { run } from "./composer.js";
import { byId, el, fill } from "./dom.js";
import { commandsHere, inDm, room, sharedPlace, words } from "./room.js";

const MOST = 8;
const FIRST = [/^play$/, / start$/, /^daily$/, /^help$/];

export function drawWelcome() {
  const ready = commandsHere().filter(({ options }) => !options.some((option) => option.required));
  const worthTrying = FIRST.flatMap((pattern) => ready.filter(({ name }) => pattern.test(name))).slice(0, MOST);
  const tile = (command) =>
    el("button.tile", { onclick: () => run(command) }, el("strong", {}, `/${command.name}`), el("span", {}, command.description));
  if (!inDm() && room.place !== room.channel.id) return fill(byId("welcome"), el("h2", {}, sharedPlace(room.place).name));
  const inChannel = room.place === room.channel.id;
  fill(
    byId("welcome"),
    el("h2", {}, words(inChannel ? "welcome" : "welcome-dm")),
    el("p", {}, words(inChannel ? "welcome-about" : "welcome-dm-about")),
    inChannel && el("div.tiles", {}, worthTrying.map(tile)),
    inChannel && el("ul", {}, ["tip-slash", "tip-keys", "tip-players"].map((tip) => el("li", {}, words(tip)))),
  );
}
