// A double tap counts once. For a moment after a tap on a button or a link, an invisible shield covers
// that spot, whatever has appeared there. A control made to be tapped quickly says `data-repeat`.

import { h, topmost } from "./dom.js";

const DOUBLE_TAP_MS = 450;

const shield = h("div", { class: "tap-shield", onmousedown: (event) => event.preventDefault() });
let timer = null;

function raise() {
  const host = topmost();
  if (timer && shield.parentElement !== host) host.append(shield);
}

function lower() {
  timer = null;
  shield.remove();
}

function onClick({ target, detail, clientX, clientY }) {
  const byKeyboard = detail === 0;
  if (byKeyboard || !target.closest("button, a") || target.closest("[data-repeat]")) return;
  clearTimeout(timer);
  timer = setTimeout(lower, DOUBLE_TAP_MS);
  Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
  raise();
}

export function guardAgainstDoubleTaps() {
  addEventListener("click", onClick, { capture: true });
  new MutationObserver(raise).observe(document.body, { childList: true, subtree: true, attributeFilter: ["open"] });
}
