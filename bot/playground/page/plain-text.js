// Where text that is no command goes: to everyone, to the bot as a secret, or to a game that takes typed moves.

import { boardMeant, controlLike, gameOn, isSecretAwaited } from "./boards.js";
import { announce, byId } from "./dom.js";
import { choose, follow } from "./forms.js";
import { controls, showBriefly, spoken } from "./message.js";
import { markRead } from "./places.js";
import { act, emit, inDm, me, on, room, view, words } from "./room.js";

const OPENS_LINE = /^move:.*\bcompose$/; // a button whose form takes one typed move

const mode = byId("mode");
const asMoves = new Map(); // by game: whether this player's text is a move in it. They are asked once.
let awaitsReply = false;

const typingBoard = () => (inDm() ? null : boardMeant((message) => controlLike(message, OPENS_LINE)));

/** Gives whether it was sent. */
export async function sendText(text) {
  if (!inDm() && isSecretAwaited()) {
    const channel = await choose(words("say-where"), words("say-where-about"), { [me().dm]: words("say-privately"), [room.place]: words("say-publicly") });
    awaitsReply = channel === me().dm;
    return Boolean(channel) && say(channel, text);
  }
  const board = typingBoard();
  if (board && !asMoves.has(gameOn(board)) && !(await askAbout(board))) return false;
  return board && asMoves.get(gameOn(board)) ? move(typingBoard() ?? board, text) : say(room.place, text);
}

const say = async (channel, text) => !(await act("say", { channel, text })).problem;

async function askAbout(board) {
  const answer = await choose(words("say-move"), words("say-move-about"), { move: words("say-as-move"), chat: words("say-publicly") });
  if (answer) asMoves.set(gameOn(board), answer === "move");
  drawMode();
  return Boolean(answer);
}

async function move(board, text) {
  emit("pressed", board.id);
  let answer = await act("press", { message: board.id, control: controlLike(board, OPENS_LINE).id });
  if (!answer.form) return false;
  answer = await act("submit", { form: answer.form.id, answers: [text] });
  if (answer.message && answer.message !== board.id) follow(answer);
  return !answer.problem;
}

/** Once the question is answered, a button beside the line shows the answer, and changes it. */
export function drawMode() {
  const board = view() === "parlour" && typingBoard();
  const isMove = board ? asMoves.get(gameOn(board)) : undefined;
  mode.hidden = isMove === undefined;
  mode.textContent = words(isMove ? "mode-move" : "mode-chat");
  mode.onclick = () => {
    asMoves.set(gameOn(board), !isMove);
    drawMode();
    byId("line")?.focus();
  };
}

/** The player stays with the game, so the answer to their secret is shown here, unless it asks something. */
function showReply(message) {
  awaitsReply = false;
  if (controls(message).length) return emit("visit", { place: message.channel });
  announce(spoken(showBriefly(message), { pictures: false }));
  markRead(message.channel);
}

on("message", (message) => {
  if (awaitsReply && message.channel === me()?.dm && message.author !== room.me) showReply(message);
  drawMode();
});

on("state", ({ switched }) => {
  if (!switched) return;
  asMoves.clear();
  awaitsReply = false;
});
