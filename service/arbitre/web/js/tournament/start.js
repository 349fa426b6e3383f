// The tournaments that this device runs, and the way to a new one.

import { get } from "../api.js";
import { askToChoose, askToConfirm } from "../dialog.js";
import { fill, h, title } from "../dom.js";
import { language, t } from "../i18n.js";
import { icon } from "../icons.js";
import { load, notice } from "../notices.js";
import { askToWrite } from "./asking.js";
import { deleteTournament, forgetTournament, knownTournaments } from "./known.js";
import { setupForm } from "./setup.js";
import { nameOf } from "./words.js";

export function newView(root) {
  const content = h("div");
  fill(root, h("div", { class: "stack" }, title("h1", t("setup.title")), content));
  load(content, async () => setupForm((await get("v1/rulesets?view=brief")).rulesets));
}

function askToRemove(known, onGone) {
  const name = nameOf(known);
  const forget = () => askToConfirm(name, t("tournament.forget_why"), t("forget"), () => {
    forgetTournament(known.id);
    onGone();
  });
  // The warning takes the focus, so that a second Enter deletes nothing.
  const erase = () => askToWrite(name, notice("error", title("p", t("tournament.delete_why"))), t("tournament.delete"), () => deleteTournament(known).then(onGone));
  askToChoose(name, [{ key: "forget", label: t("forget"), onPick: forget }, { key: "delete", label: t("tournament.delete"), onPick: erase }]);
}

export function startView(root) {
  const known = knownTournaments();
  if (known.length === 0) return newView(root);
  const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  fill(root, h("div", { class: "stack narrow" },
    title("h1", t("tab.tournament")),
    h("section", { class: "stack tight" },
      h("h3", {}, t("tournament.known")),
      known.map((each) => h("div", { class: "known" },
        h("a", { class: "button tile", href: `#tournament/${each.id}` }, h("span", {}, nameOf(each), h("small", {}, dates.format(new Date(each.since))))),
        h("button", { class: "quiet", "aria-label": t("tournament.remove"), onclick: () => askToRemove(each, () => startView(root)) }, icon("close"))))),
    h("a", { class: "button primary", href: "#tournament/new" }, icon("add"), t("setup.title"))));
}
