// A link to pass to another phone: its QR code, its text, and a button that copies it.

import { post } from "./api.js";
import { fill, h, svg } from "./dom.js";
import { field } from "./fields.js";
import { t } from "./i18n.js";
import { load, notice } from "./notices.js";

/** The whole address of a place in the page. A browser never sends what follows "#" to a server. */
export const linkTo = (place) => new URL(`./#${place}`, location.href).href;

/** Whether a link works only on the computer that opens it. */
export const isLocal = (link) => /^((.+\.)?localhost\.?|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(new URL(link).hostname);

const MARGIN = 4;

function qrCode(rows) {
  const size = rows.length + 2 * MARGIN;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ index, 0: run }) => `M${index + MARGIN} ${y + MARGIN}h${run.length}v1h-${run.length}z`));
  return svg("svg", { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": t("link.qr") },
    svg("path", { d: runs.join("") }));
}

export const qrPicture = async (link, options) => qrCode((await post("v1/qr-code", { json: { text: link }, ...options })).rows);

/** Over plain HTTP there is no navigator.clipboard, and the older command copies the selection. */
async function copied(input) {
  if (await navigator.clipboard?.writeText(input.value).then(() => true, () => false)) return true;
  input.focus();
  input.setSelectionRange(0, input.value.length);
  return document.execCommand("copy");
}

export function linkPanel(link) {
  const picture = h("div");
  const address = field("link", t("link.label"), { value: link, readonly: true, onfocus: (event) => event.target.select() });

  async function copy({ target }) {
    if (await copied(address.control)) fill(target, t("link.copied"));
  }

  load(picture, () => qrPicture(link));
  return h("div", { class: "stack" },
    picture,
    isLocal(link) && notice("warning small", t("link.local")),
    address,
    h("button", { type: "button", class: "primary", "aria-live": "polite", onclick: copy }, t("link.copy")));
}
