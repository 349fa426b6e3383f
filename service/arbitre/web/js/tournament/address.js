// The address at which phones reach the service. A page opened as localhost has to be told it.

import { complainAt } from "../complaints.js";
import { fill, h } from "../dom.js";
import { field } from "../fields.js";
import { t } from "../i18n.js";
import { isLocal, linkTo } from "../link.js";
import { notice } from "../notices.js";
import { keep, recall } from "../storage.js";

const origin = () => (isLocal(location.href) ? recall("network-address") : location.origin);

/** A link of this page as a phone must open it, or null while that address is unknown. */
export const forPhones = (link) => origin() && link.replace(location.origin, origin());

/** "192.168.1.20" takes the page's own port. Null for what no phone could reach. */
function originOf(typed) {
  const text = typed.trim();
  const whole = text.includes("://");
  try {
    const url = new URL(whole ? text : `${location.protocol}//${text}`);
    if (!whole && !/:\d+(\/|$)/.test(text)) url.port = location.port;
    // A browser reads "192.168.1" as another address.
    const asTyped = !/^[\d.]+$/.test(url.hostname) || text.includes(url.hostname);
    return /^https?:$/.test(url.protocol) && asTyped && !/\s/.test(text) && !isLocal(url.href) ? url.origin : null;
  } catch {
    return null;
  }
}

/** Asks for the address, or recalls it, since it changes from one hall to the next. Empty unless the page is local. */
export function addressPanel(onChange) {
  const panel = h("div", { class: "stack screen-only address" });

  function onsubmit(event) {
    event.preventDefault();
    const found = originOf(event.target.elements.address.value);
    if (found) set(found);
    else complainAt(event.target, "address", t("address.wrong"));
  }

  function set(address) {
    keep("network-address", address);
    draw();
    onChange();
  }

  const question = () => notice("warning",
    h("p", {}, h("b", {}, t("address.local")), " ", t("address.how")),
    h("form", { class: "row", novalidate: true, onsubmit },
      field("address", t("address.label"), { placeholder: "192.168.1.20", inputmode: "url", autocapitalize: "none" }),
      h("button", {}, t("address.use"))));

  const reminder = () => notice("small",
    h("p", {}, t("address.in_use"), " ", h("a", { href: forPhones(linkTo("")), target: "_blank" }, origin()), ". ", t("address.check")),
    h("button", { type: "button", onclick: () => set(null) }, t("change")));

  const draw = () => fill(panel, isLocal(location.href) && (origin() ? reminder() : question()));
  return draw();
}
