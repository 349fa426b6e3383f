// Every `x-codes` list of the spec. ErrorCode's `too_large` gets the anchor #error-too_large.

import { h } from "../dom.js";

function* listsUnder(node, name) {
  if (node === null || typeof node !== "object") return;
  if (node["x-codes"]) yield [name, node["x-codes"]];
  for (const [key, child] of Object.entries(node)) {
    yield* listsUnder(child, ["properties", "items", "code"].includes(key) ? name : `${name} ${key}`);
  }
}

export function codeLists(spec) {
  return [...listsUnder(spec.components.schemas, "")].map(([name, codes]) => {
    const words = name.trim().replace(/Code$/, "").replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
    const title = `${words[0].toUpperCase()}${words.slice(1)} codes`;
    return { prefix: words.replaceAll(" ", "-"), title, codes };
  });
}

const withCode = (text) => text.split("`").map((part, at) => (at % 2 ? h("code", {}, part) : part));

export function codeSection({ prefix, title, codes }) {
  const rows = Object.keys(codes).sort().map((code) =>
    h("div", { id: `${prefix}-${code}` },
      h("dt", {}, h("a", { href: `#${prefix}-${code}` }, h("code", {}, code))),
      h("dd", {}, withCode(String(codes[code])))));
  return h("section", { id: `${prefix}-codes` }, h("h2", {}, title), h("dl", {}, rows));
}
