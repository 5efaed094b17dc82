// The children's view: the bot's current card, and nothing else. A card's picture brings what is to be said with it.

import { controls, draw, isCard, placed, spoken } from "./message.js";
import { byId, el, fill, toast } from "./dom.js";
import { follow } from "./forms.js";
import { act, on, room, words } from "./room.js";
import { showSpeechSettings } from "./speech-settings.js";
import { awaitsTap, canSay, hush, isSureToSay, say, sayNow, wake } from "./speech.js";

const body = byId("kids-card");
const repeat = byId("kids-read");
const SETTLING_MS = 500; // for which a new card takes no tap: a child's second one was meant for the card before
const FINGER_PX = 44;
const MANY_KEYS = 20;
const LIT = { backgroundColor: ["#ffc53d99", "#ffc53d00"], scale: [1.08, 1] };
const ADVICE_TO_TYPE = /[^.!?\n]*`\/[^`]+`[^.!?\n]*[.!?]?/g; // a sentence that names a command
const SHAKE = { translate: ["0", "-.5rem", ".5rem", "0"] };
const CHEERS = { star: { signs: ["⭐"], count: 7, ms: 800 }, stage: { signs: ["⭐", "🎈", "🎉", "✨"], count: 36, ms: 2200 } };

let card;
let settling;
let begun = false;

export const target = () => card;

const pictureFile = () => Object.values(card?.files ?? {}).find((file) => file.size);
const speech = () => pictureFile()?.speech ?? {};
const likesMotion = () => !matchMedia("(prefers-reduced-motion)").matches;
const textOf = (node) => spoken(node, { pictures: false }).replace(/[\p{Extended_Pictographic}\ufe0f]/gu, "");

export function drawKids({ fresh }) {
  if (fresh) {
    card = room.kids ? [...room.messages.values()].findLast(isCard) : null; // there is one after a reload
    begun = Boolean(card);
    hush();
    drawCard();
    if (card) sayCard();
  }
  byId("kids-leave").hidden = !room.isHost;
  drawRace();
  begin();
}

/** The button of a class race. It says itself when it changes, for a child who cannot read. */
function drawRace() {
  const button = byId("kids-race");
  const text = room.race ? words(`kids-race-${room.race}`) : "";
  if (text && text !== button.textContent) say([[text]]);
  Object.assign(button, { textContent: text, hidden: !text, disabled: room.race !== "open" });
}

/** All of the computer's tabs enter the view together, and a hidden one must not speak. */
function begin() {
  if (!room.kids || room.status !== "ready" || begun || document.hidden) return;
  begun = true;
  act("kids");
}

function drawCard() {
  if (card) draw(body, card);
  else fill(body);
  repeat.hidden = !card || !phrasesOfCard().some(canSay);
  byId("kids-wake").hidden = repeat.hidden || !awaitsTap();
  if (!pictureFile()) return;
  coverWhatIsSaid();
  addSpeakingTiles();
  enlargeKeys();
}

/** Once speech is known to work, a letter or a word is found by ear. Until then it is in view, and is found by sight. */
function coverWhatIsSaid() {
  const { cover, say: phrases } = speech();
  const taught = cover ? phrases.filter(([, language]) => language) : [];
  if (!taught.length || !taught.every(isSureToSay)) return;
  const style = placed(cover, pictureFile().size);
  body.querySelector(".picture").append(el("button.listen", { style, "aria-label": words("kids-read"), onclick: sayAgain }, "🔊"));
}

/** Such a tile makes no move, so a child can go over a word as often and as fast as they like. */
function addSpeakingTiles() {
  for (const [area, phrases] of speech().tiles ?? []) {
    const onclick = ({ target: tile }) => {
      sayNow(phrases);
      light(tile);
    };
    const [first] = phrases[0] ?? [];
    const attributes = { style: placed(area, pictureFile().size), "aria-label": first, onclick, hidden: !phrases.some(canSay) };
    body.querySelector(".picture").append(el("button.speaking", attributes));
  }
}

const light = (tile) => tile?.animate(likesMotion() ? LIT : { backgroundColor: LIT.backgroundColor }, 700);

/** Where a drawn keyboard is too small for a finger, it is cut off and real keys take its place. */
function enlargeKeys() {
  const { size, spots } = pictureFile();
  const areas = Object.values(spots);
  const picture = body.querySelector(".picture");
  const scale = picture.clientWidth / size[0];
  if (areas.length < MANY_KEYS || areas.every(([, , width]) => width * scale >= FINGER_PX)) return;
  const keyboardTop = Math.min(...areas.map(([, y]) => y)) - 10;
  picture.style.setProperty("--ratio", size[0] / keyboardTop);
  picture.classList.add("cut");
  for (const spot of picture.querySelectorAll(".spot")) spot.remove();
  const keys = controls(card).filter(({ label }) => label in spots);
  picture.after(el("div.big-keys", {}, keys.map(({ label, disabled, press }) => el("button.button", { disabled, onclick: press }, label))));
}

function phrasesOfCard() {
  return speech().say ?? [[textOf(body)]];
}

/** As a word is sounded out, its tiles light up in turn. */
function sayCard() {
  const unlit = (speech().tiles ?? []).map(([, [first]], at) => ({ text: first?.[0], at })).filter(({ text }) => text);
  say(phrasesOfCard(), ([text]) => text === unlit[0]?.text && light(body.querySelectorAll(".speaking")[unlit.shift().at]));
}

function sayAgain() {
  hush();
  sayCard();
}

/** A child has nowhere to type a command. */
function forAChild(part) {
  const content = part.content?.replace(ADVICE_TO_TYPE, ` ${words("kids-start-again")}`);
  return { ...part, content, components: part.components?.map(forAChild) };
}

function cheer({ signs, count, ms }) {
  for (let number = 0; number < count; number++) {
    const sign = el("span.cheer", { "aria-hidden": "true" }, signs[number % signs.length]);
    const angle = (2 * Math.PI * number) / count;
    const reach = 25 + 25 * Math.random();
    const translate = ["0 0", `${reach * Math.sin(angle)}vmin ${-reach * Math.cos(angle)}vmin`];
    byId("kids").append(sign);
    const flight = sign.animate({ translate, scale: [0.3, 1.4], opacity: [1, 1, 0] }, { duration: ms, easing: "ease-out" });
    flight.onfinish = () => sign.remove();
  }
}

on("message", (message) => {
  if (!room.kids || message.thinking) return;
  if (!isCard(message) && card && message.id !== card.id) {
    const notice = el("div");
    draw(notice, forAChild(message));
    toast(notice);
    say([[textOf(notice)]]);
    return;
  }
  card = message;
  toast();
  drawCard();
  body.classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => body.classList.remove("settling"), SETTLING_MS);
  sayCard();
  if (speech().cheer && likesMotion()) cheer(CHEERS[speech().cheer]);
});

on("touched", (label) => room.kids && sayNow([speech().touch?.[label] ?? [label]]));
on("stray-key", () => likesMotion() && body.animate(SHAKE, 250));
on("speech-changed", () => room.kids && drawCard());
document.addEventListener("visibilitychange", begin);
addEventListener("resize", () => room.kids && drawCard());

// This comes before the tap's own work. A first tap that has none says the card, which may have come in silence.
function onTap({ target: touched }) {
  if (!wake()) return;
  byId("kids-wake").hidden = true;
  if (card && !touched.closest("button")) sayCard();
}

for (const id of ["kids", "to-kids"]) byId(id).addEventListener("click", onTap, { capture: true });
repeat.onclick = sayAgain;
byId("kids-race").onclick = async ({ target: button }) => {
  button.disabled = true; // against a child's second tap
  await act("race");
  drawRace();
};
byId("kids-speech").onclick = showSpeechSettings;
byId("to-kids").onclick = byId("kids-home").onclick = () => {
  hush();
  act("kids");
};
byId("kids-leave").onclick = async () => follow(await act("leave"));
