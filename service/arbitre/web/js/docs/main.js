// /docs: Swagger UI for the operations, then the spec's codes.

import { fill, h } from "../dom.js";
import { codeLists, codeSection } from "./codes.js";

function listCodes() {
  const lists = codeLists(ui.specSelectors.specJson().toJS());
  const links = lists.map(({ prefix, title }) => h("a", { href: `#${prefix}-codes` }, title));
  fill(document.getElementById("codes"), h("nav", { "aria-label": "Codes" }, links), lists.map(codeSection));
  // Scroll to the row that the URL names, which did not exist yet when the browser looked for it.
  if (document.getElementById(location.hash.slice(1))) {
    requestAnimationFrame(() => location.replace(location.hash));
  }
}

/** Reuses a newly created game in the examples of the other game routes, which need one. */
function adoptNewGame(response) {
  const { id, token } = response.status === 201 ? response.body : {};
  if (!token) return response;
  ui.preauthorizeApiKey("GameToken", token);
  for (const [path, operations] of Object.entries(ui.specSelectors.specJson().toJS().paths)) {
    if (!path.startsWith("/v1/games/{id}")) continue;
    for (const method of Object.keys(operations)) ui.specActions.changeParam([path, method], "id", "path", id);
  }
  return response;
}

/** Swagger UI shows only a file chooser for a binary body. As text, its example can be run too. */
function withTextExamples(spec) {
  for (const { requestBody } of Object.values(spec.paths).flatMap(Object.values)) {
    const example = requestBody?.content?.["application/octet-stream"]?.example;
    if (example) requestBody.content = { "text/plain": { schema: { type: "string" }, example }, ...requestBody.content };
  }
  return spec;
}

const wrapActions = { updateJsonSpec: (update) => (spec) => update(withTextExamples(spec)) };

const ui = SwaggerUIBundle({
  url: "openapi.yaml",
  dom_id: "#operations",
  // Swagger UI's own links start with "#/", and it would rewrite any other.
  deepLinking: !/^#[^/]/.test(location.hash),
  displayOperationId: true,
  defaultModelsExpandDepth: 0,
  tryItOutEnabled: true,
  validatorUrl: null,
  plugins: [() => ({ statePlugins: { spec: { wrapActions } } })],
  responseInterceptor: adoptNewGame,
  onComplete: listCodes,
});
