// A command's options, each as a field of the composer.

import { el, fold } from "./dom.js";
import * as popup from "./popup.js";
import { ask, inDm, room, words } from "./room.js";

function choicesOf({ kind, choices }) {
  const inServer = !inDm();
  const named = (things) => things.map(({ name, id }) => ({ name, value: id }));
  const byKind = {
    boolean: [true, false].map((value) => ({ name: words(String(value)), value })),
    user: named(room.players),
    channel: named(inServer ? [room.channel] : []),
    role: named(inServer ? [room.role] : []),
  };
  return byKind[kind] ?? choices;
}

export class Field {
  #picked;
  #asked = 0;

  /** `draft` is the command being written: its `command`, its `values()`, and `next(field)` to move on. */
  constructor(option, draft) {
    Object.assign(this, { option, draft });
    const kind = option.kind === "file" ? { type: "file" } : popup.COMBOBOX;
    this.input = el("input", {
      ...kind,
      "aria-describedby": "hint",
      "aria-required": String(option.required),
      inputmode: choicesOf(option).length ? "none" : option.kind === "integer" && "numeric", // a list needs no keyboard
      placeholder: !option.required && words("optional"),
      onfocus: () => this.suggest(),
      oninput: () => this.suggest(),
    });
    this.node = el("label.field", {}, el("span", {}, option.label), this.input);
  }

  #fitting() {
    const typed = fold(this.input.value).replace(/^[@#]/, "");
    const all = choicesOf(this.option);
    const exact = all.filter(({ name, value }) => [fold(name), fold(String(value))].includes(typed));
    return [...new Set([...exact, ...all.filter(({ name }) => fold(name).includes(typed))])];
  }

  /** What was picked, or else the choice that was typed, or else the text itself. */
  get value() {
    const typed = this.input.value.trim();
    if (this.option.kind === "file" || !typed) return "";
    if (this.#picked?.name === this.input.value) return this.#picked.value;
    return this.#fitting()[0]?.value ?? typed;
  }

  async suggest() {
    const { option, input, draft } = this;
    const offer = (choices, eager) => {
      const items = choices.map((choice) => ({ name: choice.name, pick: () => this.#pick(choice) }));
      popup.show(input, items, { about: option.description, eager });
    };
    const asked = ++this.#asked;
    if (this.#picked?.name === input.value) return offer([]);
    if (!option.autocomplete) return offer(this.#fitting(), input.value !== "");
    if (asked === 1) offer([]);
    const options = { ...draft.values(), [option.name]: input.value };
    const answer = await ask("run", { channel: room.place, command: draft.command.name, options, focus: option.name });
    if (asked === this.#asked && document.activeElement === input) offer(answer.choices ?? []);
  }

  #pick(choice) {
    this.#picked = choice;
    this.input.value = choice.name;
    this.suggest();
    this.draft.next(this);
  }
}

/** A file, as the playground takes it. */
export function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, content: reader.result.split(",")[1] ?? "" });
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}
