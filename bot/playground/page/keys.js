// A letter or digit key presses the button with that label. "12" and "C3" take two keys.
// Backspace presses the button that erases, and Enter presses the only green one.

import { controls } from "./message.js";
import { emit } from "./room.js";

const KEYED = /^[\p{L}\d]\d?$/u;
const SECOND_KEY_MS = 1200;

/** `target` gives the message whose buttons the keys press. */
export function listenForKeys(target) {
  let held = "";
  let timer;
  let queue = Promise.resolve();

  // One at a time, so that each key of a quick typist meets the board as the key before it left it.
  const enqueue = (step) => (queue = queue.then(step).catch(reportError));

  const enabled = () => (target() ? controls(target()).filter((each) => !each.disabled) : []);
  const keyed = () => enabled().filter((each) => KEYED.test(each.label));

  async function release() {
    const found = keyed().filter((each) => each.label.toLowerCase() === held.toLowerCase());
    const control = found.find((each) => each.label === held) ?? found[0];
    held = "";
    await (control ? control.press() : emit("stray-key"));
  }

  async function take(key) {
    clearTimeout(timer);
    const starting = (text) => keyed().filter((each) => each.label.toLowerCase().startsWith(text.toLowerCase()));
    // A wrong two-digit number must not count as its first digit, unless no label could have gone on from there.
    held = held && /\d/.test(key) ? held + key : key;
    if (starting(held).some((each) => each.label.length > held.length)) {
      timer = setTimeout(() => enqueue(release), SECOND_KEY_MS);
    } else {
      await release();
    }
  }

  async function pressOnly(test) {
    const found = enabled().filter(test);
    if (found.length === 1) await found[0].press();
  }

  addEventListener("keydown", (event) => {
    const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (shortcut || event.repeat || isTyping(event)) return;
    if (event.key === "Backspace") {
      enqueue(() => pressOnly((control) => control.erases));
    } else if (event.key === "Enter" && !event.target.closest?.("button, a")) {
      enqueue(() => pressOnly((control) => control.confirms));
    } else if (/^[\p{L}\d]$/u.test(event.key)) {
      event.target.closest?.("article .body")?.focus({ preventScroll: true }); // so that Enter is no longer a button's
      enqueue(() => take(event.key));
    }
  });
}

export const isTyping = (event) => Boolean(event.target.closest?.("input, textarea, select, dialog"));
