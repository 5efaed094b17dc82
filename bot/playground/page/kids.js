// The children's view: the bot's current card, and nothing else.

import { draw, isCard, spoken } from "./message.js";
import { byId, el, fill, toast } from "./dom.js";
import { follow } from "./forms.js";
import { act, me, on, room } from "./room.js";

const [body, read] = [byId("kids-card"), byId("kids-read")];
const speech = window.speechSynthesis;
const SETTLING_MS = 500; // for which a new card takes no tap: a child's second one was meant for the card before
const SHAKE = { translate: ["0", "-.5rem", ".5rem", "0"] };

let card;
let settling;
let begun = false;
let reading = false;

export const target = () => card;

export function drawKids({ fresh }) {
  if (fresh) {
    card = room.kids ? [...room.messages.values()].findLast(isCard) : null; // there is one after a reload
    begun = Boolean(card);
    if (card) draw(body, card);
    else fill(body);
    speech?.cancel();
  }
  if (room.kids && room.status === "ready" && !begun) {
    begun = true;
    act("kids");
  }
  offerReading();
}

/** Other voices would send the text to a server. */
function voice() {
  const local = speech?.getVoices().filter((each) => each.localService && each.lang.startsWith(me().locale.slice(0, 2)));
  return local?.find((each) => each.default) ?? local?.[0];
}

function offerReading() {
  read.hidden = !room.kids || !voice();
  read.ariaPressed = reading;
}

function readAloud() {
  speech?.cancel();
  if (!reading || !voice()) return;
  const text = spoken(body, { pictures: false }).replace(/[\p{Extended_Pictographic}\ufe0f★☆]/gu, "");
  speech.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice: voice(), lang: voice().lang, rate: 0.85 }));
}

on("message", (message) => {
  if (!room.kids || message.thinking) return;
  if (isCard(message) || !card || message.id === card.id) {
    card = message;
    toast();
    draw(body, message);
    body.classList.add("settling");
    clearTimeout(settling);
    settling = setTimeout(() => body.classList.remove("settling"), SETTLING_MS);
    readAloud();
  } else {
    const notice = el("div");
    draw(notice, message);
    toast(notice);
  }
});

on("stray-key", () => matchMedia("(prefers-reduced-motion)").matches || body.animate(SHAKE, 250));

speech?.addEventListener("voiceschanged", offerReading);

read.onclick = () => {
  reading = !reading;
  offerReading();
  readAloud();
};
byId("to-kids").onclick = byId("kids-home").onclick = () => act("kids");
byId("kids-leave").onclick = async () => follow(await act("leave"));
