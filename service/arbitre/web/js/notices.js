// What every screen shows: waiting, failure, and the grounds of a ruling.

import { fill, h } from "./dom.js";
import { signed, t } from "./i18n.js";
import { plainAssumption } from "./problems.js";

export const notice = (kind, ...content) =>
  h("div", { class: `notice ${kind}`, role: kind === "error" ? "alert" : null }, content);

export const hint = (...content) => h("p", { class: "faint small" }, content);

export const tag = (tone, ...words) => h("span", { class: `tag ${tone}` }, words);

const STATUS_TONES = { live: "good", offline: "warning", lost: "bad" };

/** How a stream stands: see follow.js. */
export const statusTag = (status) => tag(`status ${STATUS_TONES[status] ?? ""}`, t(`status.${status}`));

export const loading = () => h("p", { class: "loading", role: "status" }, t("loading"));

/** Shows an error. A refusal, the only error with a status, gets no retry: it would be refused again. */
export const failure = (error, retry) =>
  notice("error", h("p", {}, error.message), retry && !error.status && h("button", { type: "button", onclick: retry }, t("retry")));

/** Fills `element` with what `fetchContent` resolves to. Until then it shows that it waits, or else why it failed. */
export async function load(element, fetchContent) {
  fill(element, loading());
  fill(element, await fetchContent().catch((error) => failure(error, () => load(element, fetchContent))));
}

function clauseName(clause, game) {
  if (clause === "house_rule") return t("clause.house_rule");
  // Some rulebooks have headings and no numbers.
  return /^[\dIVX]+(?![a-z])/.test(clause) ? t(game === "bridge" ? "clause.bridge" : "clause.rulebook", { clause }) : `§ ${clause}`;
}

export const clauses = (list, game) =>
  h("span", { class: "clauses" }, (list ?? []).map((each) => h("span", { class: "clause" }, clauseName(each, game))));

export const assumptions = (list) =>
  list?.length > 0 && h("details", { class: "assumptions" },
    h("summary", {}, t("assumptions", { count: list.length })),
    h("ul", {}, list.map((each) => h("li", {}, plainAssumption(each)))));

/** The side that scores; or both, when a ruling has given them scores that do not balance. */
export function bridgeScore({ NS, EW }) {
  const sides = NS + EW === 0 ? [NS >= 0 ? ["NS", NS] : ["EW", EW]] : [["NS", NS], ["EW", EW]];
  return sides.map(([side, points]) => h("p", { class: `score ${side}` }, `${t(`side.${side}`)} ${signed(points)}`));
}

export const scoreItems = (items, game) =>
  h("ul", { class: "items" }, items.map((item) =>
    h("li", {},
      h("span", {}, item.message, " ", item.line ? tag("", t(`line.${item.line}`)) : clauses(item.clauses, game)),
      h("b", { class: item.side }, h("small", {}, t(`side_short.${item.side}`)), " ", item.points))));
