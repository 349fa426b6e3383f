// The signs that the page is waiting for the service.

import { topmost } from "./dom.js";
import { t } from "./i18n.js";

const UNNOTICED_MS = 400;

const sign = document.getElementById("progress");
let slow = 0;

function count(change) {
  slow += change;
  const host = slow ? topmost() : document.body;
  if (sign.parentElement !== host) host.append(sign);
  sign.textContent = slow ? t("loading") : "";
}

/** Says "One moment…" at the top of the page, if `work` takes long enough to be noticed. */
export function announced(work) {
  let shown = false;
  const timer = setTimeout(() => {
    shown = true;
    count(1);
  }, UNNOTICED_MS);
  return work.finally(() => (shown ? count(-1) : clearTimeout(timer)));
}

const awaited = new WeakMap();

// The style sheet keeps taps out of a busy element. This keeps the keyboard out.
function refuse(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** Dims `element` and puts it out of use until the latest `work` given for it has ended. */
export function busy(element, work) {
  awaited.set(element, work);
  element.setAttribute("aria-busy", "true");
  element.addEventListener("click", refuse, true);
  return work.finally(() => {
    if (awaited.get(element) !== work) return;
    element.removeAttribute("aria-busy");
    element.removeEventListener("click", refuse, true);
  });
}
