// The line in which a player writes a message, or picks a command and fills it in.

import { byId, el, fill, fold, toast } from "./dom.js";
import { follow } from "./forms.js";
import { isTyping } from "./keys.js";
import { encoded, Field } from "./options.js";
import { drawMode, sendText } from "./plain-text.js";
import * as popup from "./popup.js";
import { act, commandNamed, commandsHere, inDm, me, on, room, view, words } from "./room.js";

const form = byId("composer");
const line = el("input", { ...popup.COMBOBOX, id: "line", oninput: readLine, onfocus: readLine });

let draft; // the command being filled in, if one is
let sending = false;

export function labelComposer() {
  const place = inDm() ? "composer-dm" : "composer";
  line.placeholder = line.ariaLabel = words(place, { name: me().name });
  drawMode();
}

export function clearComposer(text = "") {
  draft = null;
  line.value = text;
  if (!line.isConnected) fill(byId("fields"), line);
  popup.hide();
}

function matches(typed) {
  const wanted = fold(typed).split(/\s+/);
  const fits = ({ name }) => wanted.every((word) => name.includes(word));
  const rank = ({ name }) => (name.startsWith(wanted.join(" ")) ? 0 : name.includes(` ${wanted.at(-1)}`) ? 1 : 2);
  return commandsHere().filter(fits).sort((one, other) => rank(one) - rank(other));
}

function readLine() {
  if (!line.value.startsWith("/")) return popup.hide();
  const typed = line.value.slice(1);
  const whole = commandsHere().find(({ name }) => typed.toLowerCase().startsWith(`${name} `));
  if (whole?.options.length) return compose(whole, typed.slice(whole.name.length + 1));
  const item = (command) => ({
    name: `/${command.name}`,
    detail: command.description,
    pick: () => (command.options.length ? compose(command) : run(command)),
  });
  const found = matches(typed);
  // Enter takes the first only where that is clearly meant, or runs nothing yet: "/game" must not run "/game close".
  const isGroup = found.filter(({ name }) => name.startsWith(`${fold(typed)} `)).length > 1;
  const eager = found.length === 1 || found[0]?.name === fold(typed) || (!isGroup && found[0]?.options.length > 0);
  popup.show(line, found.map(item), { eager, about: found.length ? "" : words("command-unknown", { name: typed }) });
}

function compose(command, rest = "") {
  if (!command.options.length) return backToLine(`/${command.name}`);
  const values = () => Object.fromEntries(fields.map((field) => [field.option.name, field.value]));
  const next = (field) => fields.find((other) => other !== field && other.option.required && !other.input.value)?.input.focus();
  draft = { command, values, next };
  const fields = (draft.fields = command.options.map((option) => new Field(option, draft)));
  const chip = el("button.chip", { type: "button", title: words("cancel"), onclick: () => backToLine("") }, `/${command.name}`);
  fill(byId("fields"), chip, fields.map((field) => field.node));
  fields[0].input.focus();
  if (rest) spread(fields[0], rest);
}

/** Put text in a field. As in Discord, "name:" moves on to the option of that name. */
function spread(field, text) {
  const named = (word) => draft.fields.find(({ option }) => [option.name, option.label].includes(word.toLowerCase()));
  const marker = [...text.matchAll(/(?:^|\s)([\p{L}\d_-]+):/gu)].find((found) => named(found[1]));
  if (field.input.type !== "file") field.input.value = marker ? text.slice(0, marker.index) : text;
  if (marker) return spread(named(marker[1]), text.slice(marker.index + marker[0].length));
  field.input.focus();
  field.suggest();
}

function backToLine(text) {
  clearComposer(text);
  line.focus();
}

export async function run(command, options = {}) {
  const answer = await act("run", { channel: room.place, command: command.name, options });
  if (answer.problem) {
    draft?.fields.find(({ option }) => option.name === answer.details?.option)?.input.focus();
    return;
  }
  clearComposer();
  follow(answer);
}

async function send() {
  if (draft) {
    const { command, fields } = draft;
    const options = draft.values();
    for (const { option, input } of fields.filter((field) => field.input.files?.length)) {
      const [file] = input.files;
      if (!room.isHost) return toast(words("host-only"));
      if (file.size > room.uploadLimit) return toast(words("file-too-large", { limit: room.uploadLimit >> 20 }));
      options[option.name] = await encoded(file).catch(() => "");
    }
    return run(command, options);
  }
  const text = line.value.trim();
  if (text.startsWith("/")) {
    const command = commandNamed(fold(text.slice(1)));
    if (command) return run(command);
    line.focus();
    return toast(matches(text.slice(1)).length ? words("command-pick") : words("command-unknown", { name: text.slice(1) }));
  }
  if (text && (await sendText(text))) clearComposer();
}

form.onsubmit = async (event) => {
  event.preventDefault();
  if (sending) return;
  sending = true;
  toast();
  await send().finally(() => (sending = false));
};

form.onkeydown = (event) => {
  const first = draft?.fields[0].input;
  if (event.isComposing) return;
  if (popup.takeKey(event)) event.preventDefault();
  else if (event.key === "Escape") draft ? backToLine("") : line.blur();
  else if (event.key === "Backspace" && event.target === first && !first.value) backToLine(`/${draft.command.name}`);
};

form.oninput = ({ target, data }) => {
  const field = draft?.fields.find(({ input }) => input === target);
  if (field && data?.includes(":")) spread(field, target.value);
};

form.addEventListener("focusout", popup.hide);

addEventListener("keydown", (event) => {
  if (event.key !== "/" || view() !== "parlour" || isTyping(event)) return;
  event.preventDefault();
  backToLine("/");
});

byId("games").onclick = () => commandNamed("play") && run(commandNamed("play"));

on("compose", compose);
