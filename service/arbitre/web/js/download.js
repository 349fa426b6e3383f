// Saving what the service gives as a spreadsheet. A plain link could not carry the token.

import { send, Unreachable } from "./api.js";
import { h } from "./dom.js";

const DOWNLOAD_MS = 60_000;

export async function downloadCsv(path, token, name) {
  const response = await send("GET", path, { token, accept: "text/csv" });
  const href = URL.createObjectURL(await response.blob().catch(() => Promise.reject(new Unreachable())));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
