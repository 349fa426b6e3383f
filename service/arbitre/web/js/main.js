// The shell: the address chooses a screen. Everything after "#" stays in the browser.

import { fill, focusTitle, h } from "./dom.js";
import { guardAgainstDoubleTaps } from "./double-tap.js";
import { onPlace, place } from "./history.js";
import { language, switchLanguage, t } from "./i18n.js";
import { icon } from "./icons.js";
import { failure, loading } from "./notices.js";

// In the order of their tabs. A name is also the screen's address, its icon and its `tab` word.
const SCREENS = {
  referee: () => import("./referee/screen.js"),
  sheet: () => import("./sheet/screen.js"),
  tournament: () => import("./tournament/screen.js"),
  deal: () => import("./deal/screen.js"),
};
const NAMES = Object.keys(SCREENS);

const main = document.getElementById("screen");
const languageButton = document.getElementById("language");
let visit = new AbortController();

async function draw() {
  const [asked, ...parts] = place().split("/");
  const name = NAMES.includes(asked) ? asked : NAMES[0];
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;

  document.documentElement.lang = language;
  document.title = `${t(`tab.${name}`)} · Arbitre`;
  languageButton.textContent = t("other_language");
  languageButton.lang = language === "en" ? "fr" : "en";
  fill(document.getElementById("tabs"), NAMES.map((each) =>
    h("a", { href: `#${each}`, "aria-current": each === name && "page" }, icon(each), t(`tab.${each}`))));

  // Each screen gets a new root element, so a late answer for an earlier screen is never shown.
  const root = h("div", { class: `screen-${name}` }, loading());
  fill(main, root);
  const screen = await SCREENS[name]().catch((error) => {
    fill(root, failure(new Error(t("error.unreachable")), () => location.reload()));
    throw error;
  });
  if (!signal.aborted) screen.default(root, signal, ...parts);
}

// The other screens load once the first is drawn. Browsers offer service workers only over HTTPS
// and on localhost, and the page works without one.
async function keepForOffline() {
  await Promise.all(Object.values(SCREENS).map((load) => load()));
  await navigator.serviceWorker.register("service-worker.js");
  const loaded = performance.getEntriesByType("resource").map((entry) => entry.name);
  (await navigator.serviceWorker.ready).active.postMessage(loaded);
}

onPlace(async () => {
  await draw();
  scrollTo(0, 0);
  focusTitle(main);
});
languageButton.addEventListener("click", () => {
  switchLanguage();
  draw();
});
guardAgainstDoubleTaps();
draw().finally(() => keepForOffline().catch(() => {}));
