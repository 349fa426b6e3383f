// Follows a game or a tournament. The stream is read with fetch, so the token stays in a header.

import { Refused, send } from "./api.js";

const RECONNECT_MS = 3000;
// The silence after which to reconnect: several heartbeats. A change of network leaves a dead connection open.
const SILENCE_MS = 60_000;
// A seq beyond any log, which makes the stream start with the present state.
const AHEAD = 2 ** 31 - 1;

// A hidden tab connects only once it is shown, since a browser allows a host only six connections.
function chanceToConnect(ms) {
  const waiting = new AbortController();
  return new Promise((resolve) => {
    const wake = () => document.hidden || resolve();
    setTimeout(wake, ms);
    for (const type of ["online", "visibilitychange"]) addEventListener(type, wake, { signal: waiting.signal });
  }).finally(() => waiting.abort());
}

async function* messages(url, token, connection) {
  let silence;
  const heard = () => {
    clearTimeout(silence);
    silence = setTimeout(() => connection.abort(), SILENCE_MS);
  };
  heard();
  const response = await send("GET", url, { token, signal: connection.signal });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let unread = "", name, chunk; !(chunk = await reader.read()).done;) {
    heard();
    const lines = (unread + chunk.value).split("\n");
    unread = lines.pop();
    for (const line of lines) {
      if (line === "") name = undefined;
      if (line.startsWith("event:")) name = line.slice("event:".length).trim();
      if (line.startsWith("data:")) yield { name, data: JSON.parse(line.slice("data:".length)) };
    }
  }
}

/** Until `signal` aborts, tells `onNews` the `status`: "live" with a message's `name` and `data`, "offline", or "lost" with a `reason`. */
export async function follow(path, token, signal, onNews, query = "") {
  const url = `${path}/stream?after=${AHEAD}${query}`;
  while (!signal.aborted) {
    const connection = new AbortController();
    const hangUp = () => connection.abort();
    signal.addEventListener("abort", hangUp, { signal: connection.signal });
    for (const type of ["offline", "visibilitychange"]) addEventListener(type, hangUp, { signal: connection.signal });
    let wait = RECONNECT_MS;
    try {
      for await (const message of messages(url, token, connection)) await onNews({ status: "live", ...message });
    } catch (error) {
      if (error instanceof Refused) return onNews({ status: "lost", reason: error.message });
      onNews({ status: document.hidden ? "connecting" : "offline" });
      wait = Math.max(wait, (error.retryAfterSeconds ?? 0) * 1000);
    } finally {
      hangUp();
    }
    await chanceToConnect(wait);
  }
}
