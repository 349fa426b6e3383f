// The files opened in this tab, and what the service says of them.

import { freshKey, post, Refused } from "../api.js";
import { language, t } from "../i18n.js";

const PATIENCE_MS = 120_000;

/**
 * Each set of files opened together, under the key that the history's steps hold. A file is {name, read, bytes,
 * conditions, seen, audit}: `conditions` are those chosen for its ranking, and `seen` is the trick shown.
 */
export const batches = new Map();

export function openBatch(sources) {
  const key = freshKey();
  batches.set(key, sources.map((source) => ({ name: source.name, read: () => source.arrayBuffer(), conditions: {} })));
  return key;
}

export const pasted = (text) => new Blob([text]);

export const travellersOf = ({ boards }) => boards.map(({ traveller }) => traveller).filter(Boolean);

/** A Mitchell: no pair has sat both ways, so North-South and East-West are two fields. */
function sitStill(travellers) {
  const results = travellers.flatMap((traveller) => traveller.results);
  const northSouth = new Set(results.map(({ ns }) => ns));
  return !results.some(({ ew }) => northSouth.has(ew));
}

/** The request that compares the file's results: {kind, json}. Null when each board was played once. */
function comparing(report, conditions) {
  if (report.match) return { kind: "match", json: report.match };
  const boards = travellersOf(report);
  if (!boards.some(({ results }) => results.length > 1)) return null;
  const method = boards.find((board) => board.method)?.method ?? "matchpoints";
  return { kind: "standings", json: { method, by_direction: sitStill(boards), ...conditions, boards } };
}

/** The request, with its `answer` or its `refusal`. A file with no ranking still has boards to show. */
async function compared(report, conditions) {
  const request = comparing(report, conditions);
  try {
    return request && { ...request, answer: await post(`v1/bridge/${request.kind}`, { json: request.json, patienceMs: PATIENCE_MS }) };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return { ...request, refusal: error };
  }
}

/** The place in the file of the board that a pointer into the comparison's request leads to. */
export function boardAt({ report, comparison }, pointer) {
  const sent = comparison.json.boards[/^\/boards\/(\d+)/.exec(pointer)?.[1]];
  const isIt = ({ traveller }) => (comparison.kind === "match" ? sent.board && traveller?.board === sent.board : traveller === sent);
  return sent ? report.boards.findIndex(isIt) : -1;
}

/** {report, comparison, doubts, flagged}. `doubts` are the scores that look wrong, each with its board's place. */
async function auditOf(report, conditions) {
  const audit = { report, comparison: await compared(report, conditions) };
  const doubts = (audit.comparison?.answer?.warnings ?? [])
    .filter(({ code }) => code === "impossible_score")
    .map((warning) => ({ ...warning, at: boardAt(audit, warning.pointer) }));
  const flagged = [...report.boards.keys()].filter((at) => report.boards[at].to_check || doubts.some((doubt) => doubt.at === at));
  return { ...audit, doubts, flagged };
}

async function imported(file) {
  file.bytes ??= await file.read().catch((error) => {
    throw error instanceof DOMException ? new Error(t("deal.unreadable")) : error;
  });
  return post("v1/bridge/import", { body: file.bytes, patienceMs: PATIENCE_MS });
}

/** Asked for once in each language, since the rulings come as sentences. */
export function audited(file) {
  if (file.audit?.language !== language) {
    const answer = imported(file).then((report) => auditOf(report, file.conditions));
    file.audit = { language, answer };
    answer.catch(() => { file.audit = null; });
  }
  return file.audit.answer;
}

/** Ranks the pairs again under other conditions. If the service refuses them, the former ones stand. */
export async function rankAgain(file, audit, changes) {
  const conditions = { ...file.conditions, ...changes };
  const again = await auditOf(audit.report, conditions);
  if (again.comparison.refusal) throw again.comparison.refusal;
  file.conditions = conditions;
  Object.assign(audit, again);
}
