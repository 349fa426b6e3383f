// Elements from plain values. A string always becomes text, never markup.

function built(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  return fill(element, children);
}

export const h = (tag, attributes = {}, ...children) =>
  built(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  built(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// French puts a space before its high punctuation, and no line may break there.
const unbroken = (child) => (typeof child === "string" ? child.replace(/ (?=[?!:;»])/g, "\u00a0").replaceAll("« ", "«\u00a0") : child);

/** Replaces the children. Nested lists are flattened; null, undefined and false are left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((each) => each != null && each !== false).map(unbroken));
  return element;
}

/** Like `fill`, but the focus stays on the element that has the same `data-key`. */
export function redraw(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement.dataset.key;
  fill(element, children);
  if (key) element.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

/** An element with a `draw` that does nothing until its facts change, so that a button is not replaced during a tap. */
export function part(tag, attributes) {
  const element = h(tag, attributes);
  let shown;
  element.draw = (facts, content) => {
    const signature = JSON.stringify([facts]);
    if (signature !== shown) redraw(element, content());
    shown = signature;
  };
  return element;
}

export const title = (tag, ...children) => h(tag, { tabindex: -1 }, children);

/** Tells a keyboard or a screen reader that the view has changed. */
export const focusTitle = (element) => element.querySelector("[tabindex='-1']")?.focus();

export const openDialogs = () => [...document.querySelectorAll("dialog[open]")];

/** Where to put what must lie above everything: a modal dialog is above the whole page. */
export const topmost = () => openDialogs().at(-1) ?? document.body;
