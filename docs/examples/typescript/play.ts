// A game of coinche, with types generated from openapi.yaml.
//
//   npm install
//   npx openapi-typescript openapi.yaml --output arbitre.d.ts
//   npx tsc && node play.js http://localhost:8000

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import createClient from "openapi-fetch";
import type { components, paths } from "./arbitre.js";

type Event = components["schemas"]["CoincheGameEvent"];
type Finding = components["schemas"]["Finding"];

// Some routes also answer in CSV, so the client is told which form it gets.
type Json = "application/json" | "application/problem+json";
const arbitre = createClient<paths, Json>({ baseUrl: process.argv[2] });

const { data: game } = await arbitre.POST("/v1/games", {
  params: { header: { "Idempotency-Key": randomUUID() } },
  body: { game: "coinche" },
});
assert(game);

const send = (after: number, events: Event[], key: string = randomUUID()) =>
  arbitre.POST("/v1/games/{id}/events", {
    params: { path: { id: game.id }, header: { "Idempotency-Key": key } },
    headers: { Authorization: `Bearer ${game.token}` },
    body: { after, events },
  });

const capot: Event = { type: "result", contract: "capotHX", declarer: "N", declarer_tricks: 8 };

// @ts-expect-error: events are told apart by their type, and a card event needs its card.
const incomplete: Event = { type: "card" };

// The answer was lost, so the phone sends again with the same key: the deal counts once.
const key = randomUUID();
await send(0, [capot], key);
const { data: retried } = await send(0, [capot], key);
assert.deepEqual([retried?.seq, retried?.totals.NS], [1, 500]);

// A phone that missed that deal is told so, and where the game stands.
const { error: stale } = await send(0, [capot]);
assert.deepEqual([stale?.status, stale?.code, stale?.seq], [409, "stale_seq", 1]);

// An illegal bid is an answer, not an error.
const { data: bidding } = await send(1, [
  { type: "deal" },
  { type: "call", call: "90H" },
  { type: "call", call: "80S" },
]);
assert(bidding?.current);
const finding: Finding = bidding.current.findings[0];
assert.equal(finding.code, "insufficient_bid");
console.log(finding.message);

const { data: end } = await send(bidding.seq, [capot, capot]);
assert.equal(end?.winner, "NS");
console.log(`North-South win with ${end.totals.NS}.`);

// Classic belote is a game of its own. A tie holds the takers' points over.
const { data: sheet } = await arbitre.POST("/v1/belote/sheet", {
  body: { events: [{ type: "result", declarer: "N", declarer_points: 81 }] },
});
assert.deepEqual([sheet?.totals.EW, sheet?.held], [81, 81]);
