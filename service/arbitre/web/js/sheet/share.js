// The spectator link.

import { dialog } from "../dialog.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { linkPanel, linkTo } from "../link.js";

export function share(id, spectatorToken) {
  dialog(t("share.title"), h("div", { class: "stack" },
    h("p", { class: "faint" }, t("share.why")),
    linkPanel(linkTo(`sheet/${id}/${spectatorToken}`))));
}
