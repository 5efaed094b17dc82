// Where an adult turns speech off, picks this device's voices, and hears the clips.

import { el } from "./dom.js";
import { labelled, showDialog } from "./forms.js";
import { emit, room, words } from "./room.js";
import { clips, hush, languagesUsed, ownLanguage, sayNow } from "./speech.js";
import { NO_VOICE, choose, isOn, turn, voiceFor, voicesOf } from "./voices.js";

const nameOf = (language, locale) => new Intl.DisplayNames([locale], { type: "language" }).of(language);

export function showSpeechSettings() {
  hush();
  const languages = new Set([ownLanguage(), ...Object.keys(clips), ...languagesUsed]);
  const choices = el("fieldset", { disabled: !isOn() }, [...languages].map(voiceMenu), Object.keys(clips).map(clipList));
  const onchange = ({ target }) => {
    hush();
    turn(target.checked);
    choices.disabled = !target.checked;
  };
  const body = el(
    "div.form.speech-settings",
    {},
    el("h2", {}, words("speech")),
    el("label.check", {}, el("input", { type: "checkbox", checked: isOn(), onchange }), words("speech-on")),
    choices,
    el("button.button.main", { onclick: () => dialog.close() }, words("speech-done")),
  );
  const dialog = showDialog(words("speech"), body, () => {
    hush();
    emit("speech-changed");
  });
}

/** Android lists voices that it does not have, so only an ear can tell. Each is heard as it is chosen. */
function voiceMenu(language) {
  const tryIt = () => sayNow([[`${nameOf(language, language)}: 1, 2, 3.`, language]]);
  const onchange = () => {
    choose(language, menu.value);
    tryIt();
  };
  const menu = el(
    "select",
    { onchange },
    voicesOf(language).map(({ name }) => el("option", { value: name }, name)),
    el("option", { value: NO_VOICE }, words("speech-no-voice")),
  );
  menu.value = voiceFor(language)?.name ?? NO_VOICE;
  const title = words("speech-voice", { language: nameOf(language, room.locale) });
  return el("div.voice", {}, labelled(title, menu), el("button.button", { onclick: tryIt }, words("speech-try")));
}

function clipList(language) {
  const texts = Object.keys(clips[language]).sort((one, other) => isNaN(other) - isNaN(one)); // an object lists its numbers first
  const buttons = texts.map((text) => el("button.button", { lang: language, onclick: () => sayNow([[text, language]]) }, text));
  const title = words("speech-clips", { language: nameOf(language, room.locale), count: texts.length });
  return el("details", {}, el("summary", {}, title), el("div.clips", {}, buttons));
}
