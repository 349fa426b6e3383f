// The two links: to watch, and to keep the score.

import { dialog } from "../dialog.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { linkPanel } from "../link.js";
import { notice } from "../notices.js";
import { scorerLink, spectatorLink } from "./links.js";

export function passPen({ state, token, tableToken, spectatorToken }, waiting) {
  dialog(t("more.pen"), h("div", { class: "stack" },
    h("p", { class: "faint" }, t("share.pen_why")),
    waiting > 0 && notice("warning small", t("share.pen_waiting")),
    linkPanel(scorerLink(state.id, tableToken ?? token, spectatorToken))));
}

export function share({ state, spectatorToken }) {
  dialog(t("share.title"), h("div", { class: "stack" },
    h("p", { class: "faint" }, t("share.why")),
    linkPanel(spectatorLink(state.id, spectatorToken))));
}
