// The live site. Moves are kept here first and sent on, so a dropped connection loses nothing.

import { fetchKept } from "../lib/files.js";
import { call, hasPlayer, readReply, Unreachable } from "./api.js";
import { setClock } from "./clock.js";
import {
  changePlay,
  isWaiting,
  loadPlay,
  localHistory,
  patched,
  playKeys,
  settle,
  tallyOf,
} from "./plays.js";

/** @import { Board, Calendar, Entry, Play, Site, Tally } from "../types" */
/** @typedef {Tally & { saved?: boolean, revision: number, board: { state?: Board } | null }} Remote */

/** @type {Map<string, Promise<unknown>>} */
const queues = new Map();

/**
 * Runs one play's requests one at a time, so that replies come in order.
 * @template T
 * @param {string} key
 * @param {() => Promise<T>} work
 */
function inTurn(key, work) {
  const done = (queues.get(key) ?? Promise.resolve()).then(work, work);
  queues.set(key, done);
  return done;
}

/**
 * @param {Play} play
 * @param {Tally} reply
 */
function takeTally(play, reply) {
  if (play.tally.solved && !reply.solved) return;
  play.tally = tallyOf(reply);
  const started = Date.now() - reply.seconds * 1000;
  // Rounding alone should not make the timer stutter.
  if (!reply.solved && Math.abs(started - play.started) > 2000) play.started = started;
}

/**
 * Takes a newer board from the server, with this browser's unsent moves on top.
 * @param {Play} play
 * @param {Remote} remote
 */
function takePlay(play, remote) {
  takeTally(play, remote);
  if (remote.revision <= play.revision) return;
  play.revision = remote.revision;
  play.board = patched(remote.board?.state ?? {}, play.unsent);
}

/** @param {string} key */
async function saveBoard(key) {
  const { board, unsent, revision } = loadPlay(key);
  /** @type {Remote} */
  const remote = await call("PUT", `${key}/progress`, {
    format: 1,
    marks: [],
    state: board,
    revision,
  });
  changePlay(key, (play) => {
    if (remote.saved) {
      play.unsent = Object.fromEntries(
        Object.entries(play.unsent).filter(([at, value]) => unsent[at] !== value),
      );
    } else if (remote.revision < revision) {
      // The server was restored from a backup.
      Object.assign(play, { revision: remote.revision, unsent: { ...play.unsent, ...play.board } });
    }
    takePlay(play, remote);
  });
}

/** @param {string} key */
async function sendAnswer(key) {
  const [attempt] = loadPlay(key).outbox;
  const reply = await call("POST", `${key}/answer`, { attempt }).catch((error) => {
    if (!(error instanceof Unreachable)) changePlay(key, (play) => play.outbox.shift());
    throw error;
  });
  changePlay(key, (play) => {
    settle(play, attempt, reply.correct);
    takeTally(play, reply);
  });
}

/**
 * @param {string} key
 * @param {boolean} fetching Whether to ask for the server's play even with nothing to send.
 */
async function exchange(key, fetching) {
  if (fetching && !isWaiting(loadPlay(key))) {
    const remote = await call("POST", `${key}/start`);
    changePlay(key, (play) => takePlay(play, remote));
  }
  while (isWaiting(loadPlay(key)))
    await (loadPlay(key).outbox.length ? sendAnswer : saveBoard)(key);
}

/**
 * A check or a hint. If its reply is lost, asking again repeats its key and is charged once.
 * @param {string} key
 * @param {string} action
 * @param {unknown[]} marks
 */
const ask = (key, action, marks) =>
  inTurn(key, async () => {
    const request = JSON.stringify([action, marks]);
    const { asking } = loadPlay(key);
    const once =
      asking?.request === request
        ? asking.key
        : crypto.getRandomValues(new Uint32Array(3)).join("-");
    changePlay(key, (play) => Object.assign(play, { asking: { request, key: once } }));
    const reply = await call("POST", `${key}/${action}`, { marks }, once);
    changePlay(key, (play) => takeTally(Object.assign(play, { asking: undefined }), reply));
    return reply;
  });

/** Sends in whatever waits, whether or not its puzzle is open. */
export const sendWaiting = () =>
  Promise.allSettled(
    playKeys()
      .filter((key) => isWaiting(loadPlay(key)))
      .map((key) => inTurn(key, () => exchange(key, false))),
  );

/**
 * A kept copy of the calendar would put the clock back, so the clock is asked for apart.
 * @returns {Promise<void>}
 */
const askTheTime = () =>
  fetch("api/v1/calendar", { cache: "no-store", signal: AbortSignal.timeout(4000) })
    .then(readReply)
    .then(
      ({ now }) => setClock(now),
      () => {},
    );

/** @returns {Promise<Site>} */
export async function openServer() {
  await askTheTime();
  sendWaiting();
  addEventListener("online", sendWaiting);
  setInterval(sendWaiting, 15_000);
  return {
    live: true,
    /** @returns {Promise<Calendar>} */
    calendar: async (from, to) =>
      readReply(await fetchKept(`api/v1/calendar?from=${from}&to=${to}`)),
    async day(key) {
      const day = key.startsWith("daily")
        ? fetchKept(`api/v1/${key}`).then(readReply)
        : call("GET", key);
      return { ...(await day), key };
    },
    async history() {
      const me = hasPlayer() ? await call("GET", "me").catch(() => undefined) : undefined;
      /** @type {Map<string, Entry>} */
      const all = new Map();
      for (const entry of [...(me?.history ?? []), ...localHistory()]) {
        const known = all.get(entry.date + entry.kind);
        if (!known || (entry.solved && !known.solved)) all.set(entry.date + entry.kind, entry);
      }
      return [...all.values()];
    },
    sync: (key, fetching) => inTurn(key, () => exchange(key, fetching)),
    check: async (key, marks) => (await ask(key, "check", marks)).wrong,
    hint: (key, marks) => ask(key, "hint", marks),
    solution: (key) => call("GET", `${key}/solution`),
  };
}
