// Requests to the server, as an anonymous player.

import { dropKept, fetchKept } from "../lib/files.js";
import { read, remove, write } from "../lib/storage.js";
import { changePlay, isWaiting, loadPlay, newPlay, playKeys, removePlay } from "./plays.js";

/** The site is out of reach for now, and the same request may work later. */
export class Unreachable extends Error {
  message = "The site cannot be reached just now.";
}

/** @param {Response | undefined} response */
export async function readReply(response) {
  if (!response || response.status === 429 || response.status >= 500) throw new Unreachable();
  const body = await response.json().catch(() => undefined);
  if (!response.ok) throw new Error(body?.detail ?? "There is no such puzzle here.");
  if (body === undefined && response.status !== 204) throw new Unreachable();
  return body;
}

export const hasPlayer = () => typeof read("token") === "string";

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @param {string} [key] An idempotency key.
 */
function send(method, path, body, key) {
  const headers = {
    ...(hasPlayer() && { authorization: `Bearer ${read("token")}` }),
    ...(body !== undefined && { "content-type": "application/json" }),
    ...(key && { "idempotency-key": key }),
  };
  if (method === "GET") return fetchKept(`api/v1/${path}`, { headers });
  const options = {
    method,
    headers,
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(30_000),
  };
  return fetch(`api/v1/${path}`, options).catch(() => undefined);
}

/** Keeps only what the server has not heard, as plays that start from nothing there. */
function forgetPlayer() {
  remove("token");
  for (const key of playKeys()) {
    if (!isWaiting(loadPlay(key))) removePlay(key);
    else
      changePlay(key, (play) =>
        Object.assign(play, { revision: 0, unsent: play.board, tally: newPlay().tally }),
      );
  }
}

/** @type {Promise<void> | undefined} */
let joining;

async function join() {
  const { token } = await readReply(await send("POST", "players"));
  // Another tab may have joined meanwhile.
  if (!hasPlayer()) write("token", token);
}

/**
 * A request that needs a player. One is made the first time, or if the server has lost this one.
 * @param {Parameters<typeof send>} request
 */
export async function call(...request) {
  for (let retried = false; ; retried = true) {
    if (!hasPlayer()) {
      joining ??= join().finally(() => {
        joining = undefined;
      });
      await joining;
    }
    const token = read("token");
    const response = await send(...request);
    if (response?.status !== 401 || retried) return readReply(response);
    if (token === read("token")) forgetPlayer();
  }
}

/**
 * Becomes the player who showed this code on another device.
 * @param {string} code
 */
export async function link(code) {
  const { token } = await readReply(await send("POST", "players/link", { code }));
  forgetPlayer();
  write("token", token);
}

export async function erasePlayer() {
  if (hasPlayer()) await call("DELETE", "me");
  remove("token");
  await dropKept();
}
