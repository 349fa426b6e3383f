// The links that open a tournament, or one of its tables, on another device.

import { dialog } from "../dialog.js";
import { fill, h } from "../dom.js";
import { field } from "../fields.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { linkPanel, linkTo } from "../link.js";
import { scorerLink } from "../sheet/links.js";
import { addressPanel, forPhones } from "./address.js";

export const publicLink = (id, spectatorToken) => linkTo(`tournament/${id}/public/${spectatorToken}`);

export const tableLink = ({ id, token, spectator_token: spectatorToken }) => scorerLink(id, token, spectatorToken);

/** With no address for phones there is no QR code, but the link still serves on this computer. */
function showLink(heading, why, link) {
  const panel = h("div");
  const draw = () => fill(panel, forPhones(link) ? linkPanel(forPhones(link)) : field("link", t("links.here_only"), { value: link, readonly: true }));
  dialog(heading, h("div", { class: "stack" }, h("p", { class: "faint" }, why), addressPanel(draw), draw()));
}

export const showTableLink = (table) => showLink(t("tournament.table", table), t("links.table_why"), tableLink(table.game));

export function share({ id, token, spectatorToken }) {
  const words = (name) => [h("span", {}, t(`links.${name}`), h("small", {}, t(`links.${name}_why`))), icon("next")];
  const item = (name, link) => h("button", { class: "tile", "data-key": name, onclick() {
    box.close();
    showLink(t(`links.${name}`), t(`links.${name}_why`), link);
  } }, words(name));
  const box = dialog(t("links.title"), h("div", { class: "stack tight" },
    item("public", publicLink(id, spectatorToken)),
    h("a", { class: "button tile", "data-key": "projector", href: linkTo(`tournament/${id}/projector/${spectatorToken}`), target: "_blank" }, words("projector")),
    item("organiser", linkTo(`tournament/${id}/organiser/${spectatorToken}/${token}`))));
}
