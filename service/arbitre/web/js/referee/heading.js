// What stands above the question: the way back, and the rules in force.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { notice } from "../notices.js";
import { houseRuleList } from "../sheet/house-rules.js";
import { begun, lastField } from "./dispute.js";
import { tableName } from "./sheet.js";

const quiet = (key, onclick, ...content) => h("button", { class: "quiet", "data-key": key, onclick }, content);

function bar(dispute, rulebook, { back, restart, move }) {
  const { game, sheet } = dispute;
  if (lastField(dispute)) return [quiet("back", back, icon("back"), t("referee.back")), quiet("restart", restart, t("referee.restart"))];
  const rules = game !== "bridge" && rulebook ? rulebook.title : t(`referee.game.${game}`);
  return sheet
    ? [h("p", {}, h("b", {}, tableName(sheet)), h("br"), rules), h("a", { class: "button quiet", href: `#sheet/${sheet.id}` }, t("referee.sheet"))]
    : [h("p", {}, rules), quiet("game", () => move(begun()), t("change"))];
}

export function heading(dispute, rulebook, moves) {
  const { game, rules, houseRules = {}, sheet } = dispute;
  const changed = rulebook && houseRuleList(rulebook, houseRules);
  return [
    h("div", { class: "referee-bar" }, bar(dispute, rulebook, moves)),
    changed && notice("warning small", changed,
      h("button", { "data-key": "plain", onclick: () => moves.move(begun({ game, rules })) }, t("referee.plain_rules"))),
    sheet?.waiting > 0 && notice("warning", t("referee.behind")),
  ];
}
