// The shell: the address chooses a screen. Everything after "#" stays in the browser.

import { dealScreen } from "./deal/screen.js";
import { fill, focusTitle, h } from "./dom.js";
import { language, switchLanguage, t } from "./i18n.js";
import { icon } from "./icons.js";
import { revokeScreen } from "./revoke/screen.js";
import { sheetScreen } from "./sheet/screen.js";

const SCREENS = { revoke: revokeScreen, sheet: sheetScreen, deal: dealScreen };

const main = document.getElementById("screen");
const languageButton = document.getElementById("language");
let visit = new AbortController();

function draw() {
  const [asked, ...parts] = location.hash.slice(1).split("/");
  const name = Object.hasOwn(SCREENS, asked) ? asked : "revoke";
  visit.abort();
  visit = new AbortController();

  document.documentElement.lang = language;
  document.title = `${t(`tab.${name}`)} · Arbitre`;
  languageButton.textContent = t("other_language");
  languageButton.lang = language === "en" ? "fr" : "en";
  fill(document.getElementById("tabs"), Object.keys(SCREENS).map((each) =>
    h("a", { href: `#${each}`, "aria-current": each === name && "page" }, icon(each), t(`tab.${each}`))));

  // Each screen gets a new root element, so a late answer for an earlier screen is never shown.
  const root = h("div", { class: `screen-${name}` });
  fill(main, root);
  SCREENS[name](root, visit.signal, ...parts);
}

addEventListener("hashchange", () => {
  document.querySelectorAll("dialog").forEach((box) => box.close());
  draw();
  scrollTo(0, 0);
  focusTitle(main);
});
languageButton.addEventListener("click", () => {
  switchLanguage();
  draw();
});
draw();

// Browsers offer service workers only over HTTPS and on localhost. The page works without one.
navigator.serviceWorker?.register("service-worker.js").then(async () => {
  const loaded = performance.getEntriesByType("resource").map((entry) => entry.name);
  (await navigator.serviceWorker.ready).active.postMessage(loaded);
}).catch(() => {});
