// The tournaments that this device runs, and the way to a new one.

import { get } from "../api.js";
import { askToConfirm } from "../dialog.js";
import { fill, h, title } from "../dom.js";
import { language, t } from "../i18n.js";
import { icon } from "../icons.js";
import { load } from "../notices.js";
import { forgetTournament, knownTournaments } from "./known.js";
import { setupForm } from "./setup.js";
import { nameOf } from "./words.js";

export function newView(root) {
  const content = h("div");
  fill(root, h("div", { class: "stack" }, title("h1", t("setup.title")), content));
  load(content, async () => setupForm((await get("v1/rulesets")).rulesets));
}

export function startView(root) {
  const known = knownTournaments();
  if (known.length === 0) return newView(root);
  const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  const remove = (id) => askToConfirm(t("tournament.forget"), t("tournament.forget_why"), t("tournament.forget"), () => {
    forgetTournament(id);
    startView(root);
  });
  fill(root, h("div", { class: "stack narrow" },
    title("h1", t("tab.tournament")),
    h("section", { class: "stack tight" },
      h("h3", {}, t("tournament.known")),
      known.map((each) => h("div", { class: "known" },
        h("a", { class: "button tile", href: `#tournament/${each.id}` }, h("span", {}, nameOf(each), h("small", {}, dates.format(new Date(each.since))))),
        h("button", { class: "quiet", "aria-label": t("tournament.forget"), onclick: () => remove(each.id) }, icon("close"))))),
    h("a", { class: "button primary", href: "#tournament/new" }, icon("add"), t("setup.title"))));
}
