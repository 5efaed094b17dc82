// What someone sees who is no player yet: a guest picks a name, and the computer picks one of its players.

import { byId, el, fill } from "./dom.js";
import { labelled } from "./forms.js";
import { languageMenu, playerLink } from "./players.js";
import { ask, room, words } from "./room.js";

const body = byId("entrance-body");

export function drawEntrance() {
  if (room.status === "no-key") fill(body);
  else if (room.isHost) fill(body, el("h2", {}, words("who-are-you")), room.players.filter(({ guest }) => !guest).map(playerLink));
  else if (!body.querySelector("form")) fill(body, nameForm());
}

function nameForm() {
  const name = el("input", { required: true, maxlength: 32, autocomplete: "nickname", enterkeyhint: "go" });
  const locale = languageMenu(room.locale);
  const problem = el("div.problem", { role: "alert" });
  const onsubmit = async (event) => {
    event.preventDefault();
    const answer = await ask("join", { name: name.value, locale: locale.value });
    fill(problem, answer.problem);
  };
  return el(
    "form.form",
    { onsubmit },
    el("h2", {}, words("who-are-you")),
    labelled(words("name"), name),
    labelled(words("language"), locale),
    problem,
    el("button.button.main", {}, words("come-in")),
  );
}
