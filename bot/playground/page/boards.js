// What a message of the bot's is for, as far as the custom ids of its buttons tell. The page knows no game.

import { controls, links } from "./message.js";
import { me, messagesHere, on, room, sharedPlace } from "./room.js";

const IN_PLAY = /^(?:move|go-on|hand|match):(\d+)(?!.*:rematch$)/;
const TAKES_SECRET = /^match:\d+:\d+:secret$|:write$/;
const REQUEST_SECONDS = 10 * 60; // for which the bot waits for a secret to host with

const touched = new Map(); // by conversation: the `message` and `game` that this player last touched, and `at` what time

/** The first enabled control whose custom id fits. */
export const controlLike = (message, pattern) => controls(message).find(({ id, disabled }) => !disabled && pattern.test(id));

/** The number of the game that is being played on this message, if one is. */
export const gameOn = (message) => controlLike(message, IN_PLAY)?.id.match(IN_PLAY)[1];

/** Whether it belongs to the game that this player last touched here. A typed move makes its board a new message. */
export function isMyGame(message) {
  const last = touched.get(message.channel);
  return Boolean(last) && (message.id === last.message || gameOn(message) === last.game);
}

/** A typed command leaves a private board as it was, so only a later message tells that its game is over. */
function hasEnded(board) {
  const ending = new RegExp(`^(again|resume):${gameOn(board)}$`);
  return messagesHere().some((message) => message.sentAt > board.sentAt && controlLike(message, ending));
}

/** Of the boards that pass `test`: the one last touched, or else the newest, if it began after that touch. */
export function boardMeant(test) {
  const boards = messagesHere().filter((message) => test(message) && !hasEnded(message));
  const since = messagesHere().some(isMyGame) ? touched.get(room.place).at : 0;
  return boards.findLast(isMyGame) ?? boards.findLast(({ sentAt }) => sentAt > since);
}

export function isSecretAwaited() {
  const all = [...room.messages.values()];
  // The bot answers a secret that it has taken by DM with a link to the game.
  const taken = all.findLast((each) => each.channel === me().dm && links(each).some(({ place }) => sharedPlace(place)));
  const since = Math.max(taken?.sentAt ?? 0, Date.now() / 1000 - REQUEST_SECONDS);
  const isRequest = (message) => message.private && message.sentAt > since && controlLike(message, /^secret:/);
  return all.some(isRequest) || messagesHere().some((message) => controlLike(message, TAKES_SECRET));
}

function touch(id) {
  const message = room.messages.get(id);
  const game = message && !message.notice && gameOn(message);
  if (game) touched.set(message.channel, { message: id, game, at: Math.max(...messagesHere().map(({ sentAt }) => sentAt)) });
}

on("pressed", touch);
on("answered", touch);

// After a reload, the best guess is the newest board that this player asked for.
on("state", ({ switched }) => {
  if (!switched) return;
  touched.clear();
  for (const { id, asker } of room.messages.values()) if (asker === room.me) touch(id);
});
