// The browser's history, so that Back closes a dialog, then undoes a step, then leaves the place.
//
// A place is what follows "#". An entry's state is {depth, step, overlay}. Opening a dialog adds an
// `overlay` entry, which stays when the dialog closes and is skipped later: history.back() answers
// late, and would race with whatever the page does next.

import { openDialogs } from "./dom.js";

const events = new EventTarget();

let here;

function write(method, state, address = location.href) {
  history[method](state, "", address);
  here = { ...state, place: place() };
}

/** Adds an entry, or reuses the one that a dialog has left. */
function advance(step, address) {
  if (here.overlay) write("replaceState", { depth: here.depth, step }, address);
  else write("pushState", { depth: here.depth + 1, step }, address);
}

function arrive() {
  for (const box of openDialogs()) box.close();
  events.dispatchEvent(new Event("place"));
}

export const place = () => location.hash.slice(1);

/** Goes to a place, such as "sheet/ID". With `replace`, Back does not return to the present one. */
export function go(to, { replace = false } = {}) {
  if (replace || (to === here.place && here.step === undefined)) write("replaceState", { depth: here.depth }, `#${to}`);
  else advance(undefined, `#${to}`);
  arrive();
}

export const onPlace = (listener) => events.addEventListener("place", listener);

/** What the screen has stored with this entry. It outlives a reload and a change of language. */
export const step = () => here.step;

/** Stores any JSON value as a new step, which Back undoes. The screen then draws it itself. */
export function pushStep(value) {
  advance(value);
  if (openDialogs().length) closeOnBack();
}

export const replaceStep = (value) => write("replaceState", { depth: here.depth, overlay: here.overlay, step: value });

/** Until `signal` aborts, calls `listener` with the step that Back or Forward has reached. */
export const onStep = (signal, listener) => events.addEventListener("step", () => listener(step()), { signal });

export function closeOnBack() {
  if (!here.overlay) write("pushState", { depth: here.depth + 1, step: here.step, overlay: true });
}

addEventListener("popstate", () => {
  const left = here;
  // An entry without a state is a new one: the address was typed, or set by a script.
  write("replaceState", history.state ?? { depth: left.depth + 1 });
  if (here.place !== left.place) return arrive();
  if (left.overlay && here.depth === left.depth - 1) {
    const [top, ...others] = openDialogs().reverse();
    if (!top) return history.back();
    top.close();
    replaceStep(left.step);
    if (others.length) closeOnBack();
  } else if (JSON.stringify(here.step) !== JSON.stringify(left.step)) {
    events.dispatchEvent(new Event("step"));
  }
});

addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(link.hash.slice(1));
});

write("replaceState", history.state ?? { depth: 0 });
