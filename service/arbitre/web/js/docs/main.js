// /docs: Swagger UI for the operations, then the spec's codes.

import { fill, h } from "../dom.js";
import { forget, keep, recall } from "../storage.js";
import { codeLists, codeSection } from "./codes.js";
import { sampleOfStream } from "./stream.js";

const spec = () => ui.specSelectors.specJson().toJS();

function listCodes() {
  const lists = codeLists(spec());
  const links = lists.map(({ prefix, title }) => h("a", { href: `#${prefix}-codes` }, title));
  fill(document.getElementById("codes"), h("nav", { "aria-label": "Codes" }, links), lists.map(codeSection));
  // Scroll to the row that the URL names, which did not exist yet when the browser looked for it.
  if (document.getElementById(location.hash.slice(1))) {
    requestAnimationFrame(() => location.replace(location.hash));
  }
}

/** Reuses a new game or tournament in the examples of the routes below it, which need one. */
function adopt({ url, body: { id, token } }) {
  if (!token) return;
  const below = `${new URL(url).pathname.replace(/.*(?=\/v1\/)/, "")}/{id}`;
  ui.preauthorizeApiKey("GameToken", token);
  for (const [path, operations] of Object.entries(spec().paths)) {
    if (!path.startsWith(below)) continue;
    for (const method of Object.keys(operations)) ui.specActions.changeParam([path, method], "id", "path", id);
  }
}

function onRequest(request) {
  return new URL(request.url, location.href).pathname.endsWith("/stream") ? { ...request, userFetch: sampleOfStream } : request;
}

function onResponse(response) {
  if (response.status === 201) adopt(response);
  if (response.body?.code === "api_key_required") {
    ui.authActions.showDefinitions(ui.authSelectors.definitionsToAuthorize().filter((each) => each.has("ApiKey")));
  }
  return response;
}

// The operator's key is the table page's own, so either page asks for it only once.
const keyActions = {
  authorize: (authorize) => (given) => {
    if (given.ApiKey?.value) keep("api-key", given.ApiKey.value.trim());
    return authorize(given);
  },
  logout: (logout) => (names) => {
    if (names.includes("ApiKey")) forget("api-key");
    return logout(names);
  },
};

function onComplete() {
  if (recall("api-key")) ui.preauthorizeApiKey("ApiKey", recall("api-key"));
  listCodes();
}

/** Swagger UI shows only a file chooser for a binary body. As text, its example can be run too. */
function withTextExamples(read) {
  for (const { requestBody } of Object.values(read.paths).flatMap(Object.values)) {
    const example = requestBody?.content?.["application/octet-stream"]?.example;
    if (example) requestBody.content = { "text/plain": { schema: { type: "string" }, example }, ...requestBody.content };
  }
  return read;
}

const specActions = { updateJsonSpec: (update) => (read) => update(withTextExamples(read)) };

// Swagger UI's dark colours hang on a class.
const dark = matchMedia("(prefers-color-scheme: dark)");
const followScheme = () => document.documentElement.classList.toggle("dark-mode", dark.matches);
dark.addEventListener("change", followScheme);
followScheme();

const ui = SwaggerUIBundle({
  url: "openapi.yaml",
  dom_id: "#operations",
  // Swagger UI's own links start with "#/", and it would rewrite any other.
  deepLinking: !/^#[^/]/.test(location.hash),
  displayOperationId: true,
  defaultModelsExpandDepth: 0,
  tryItOutEnabled: true,
  validatorUrl: null,
  plugins: [() => ({ statePlugins: { spec: { wrapActions: specActions }, auth: { wrapActions: keyActions } } })],
  requestInterceptor: onRequest,
  responseInterceptor: onResponse,
  onComplete,
});
