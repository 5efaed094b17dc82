// Saying `[text, language]` phrases: by a clip if there is one, and else with the device's voice.
// With no language, a phrase is in the listener's own.

import { emit, room } from "./room.js";
import { engine, isOn, voiceFor } from "./voices.js";

const RATE = 0.85;
const PAUSE_MS = 120; // between clips
const longestMs = (text) => 4000 + 200 * text.length; // some engines never tell that they have finished
const CLIPS = "clips";
const isSound = (text) => /^\/.+\/$/.test(text); // such as /s/, which a voice would spell out

const player = new Audio(); // just one, since iOS lets each play only after a tap has reached it
const working = new Set(); // `CLIPS`, and the names of voices, once they have been heard to start
let queue = [];
let finishCurrent;
let isAwake = false;

/** File names, by language and then by text. */
export let clips = {};
const loading = fetch("clips/index.json")
  .then(async (response) => (clips = await response.json()))
  .catch(() => {}) // the device's voice still speaks
  .then(() => emit("speech-changed"));

/** The languages in which something was to be said. */
export const languagesUsed = new Set();
export const ownLanguage = () => room.locale.slice(0, 2);

function source([text, language]) {
  language ||= ownLanguage();
  languagesUsed.add(language);
  if (!isOn() || !text) return;
  if (Object.hasOwn(clips[language] ?? {}, text)) return { name: CLIPS, file: clips[language][text] };
  const voice = !isSound(text) && voiceFor(language);
  return voice ? { name: voice.name, voice } : undefined;
}

export const canSay = (phrase) => Boolean(source(phrase));
export const isSureToSay = (phrase) => working.has(source(phrase)?.name);
export const awaitsTap = () => !isAwake && !working.size;

/** Say phrases, after what is being said. `onStart` gets each one that has a clip as it begins. */
export async function say(phrases, onStart = () => {}) {
  const mine = queue;
  await loading;
  if (mine !== queue) return;
  const isIdle = !queue.length;
  let pause = "";
  let run;
  for (const phrase of phrases) {
    const [text, language] = phrase;
    const from = source(phrase);
    if (!from) continue;
    if (from.voice && run?.name === from.name) run.text += `${pause} ${text}`; // in one breath
    else queue.push((run = { ...from, text, onStart: () => onStart(phrase) }));
    pause = language && !/[.!?]$/.test(text) ? "." : ""; // after a letter or a word that is being taught
  }
  while (isIdle && mine === queue && mine.length) {
    await new Promise((finish) => (mine[0].file ? play : speak)(mine[0], (finishCurrent = finish)));
    mine.shift();
  }
}

export function sayNow(phrases) {
  hush();
  say(phrases);
}

function play({ file, onStart }, finish) {
  player.onplaying = () => {
    note(CLIPS, true);
    onStart();
  };
  player.onended = () => setTimeout(finish, PAUSE_MS);
  player.onerror = () => {
    note(CLIPS, false);
    finish();
  };
  player.src = `clips/${file}`;
  player.play().catch(finish);
}

function speak({ name, voice, text }, finish) {
  const onstart = () => note(name, true);
  const onerror = ({ error }) => {
    if (!["canceled", "interrupted"].includes(error)) note(name, false);
    finish();
  };
  engine.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: RATE, onstart, onerror, onend: finish }));
  setTimeout(finish, longestMs(text));
}

function note(name, works) {
  if (working.has(name) === works) return;
  if (works) working.add(name);
  else working.delete(name);
  emit("speech-changed");
}

export function hush() {
  queue = [];
  finishCurrent?.();
  player.pause();
  engine?.cancel();
}

/** Call this inside a tap: iOS stays silent until a tap has itself spoken. Gives whether it was the first. */
export function wake() {
  if (isAwake) return false;
  isAwake = true;
  hush();
  player.load();
  engine?.speak(new SpeechSynthesisUtterance(""));
  return true;
}

// Before Safari 16 the engine takes no listener.
engine?.addEventListener?.("voiceschanged", () => emit("speech-changed"));
