// Merges the OpenAPI fragments, as the server does for /openapi.json, and writes their TypeScript types.
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";
import { parse } from "yaml";

const fragments = new URL("../../openapi/", import.meta.url);
const merged = { openapi: "3.1.0", info: { title: "Revanche", version: "1" }, paths: {}, components: {} };
const localRef = (key, value) => (key === "$ref" ? value.slice(value.indexOf("#")) : value);

function mergeGroups(into, groups = {}) {
  for (const [name, members] of Object.entries(groups)) into[name] = { ...into[name], ...members };
}

for (const file of readdirSync(fragments).filter((name) => name.endsWith(".yaml"))) {
  const fragment = parse(readFileSync(new URL(file, fragments), "utf8"), localRef, { maxAliasCount: -1 });
  mergeGroups(merged.paths, fragment.paths);
  mergeGroups(merged.components, fragment.components);
}

// The browser sends Origin and the API client sends the CSRF header, so no call should have to name them.
for (const parameter of Object.values(merged.components.parameters)) {
  if (parameter.in === "header") parameter.required = false;
}

// The typed client only ever asks for JSON. Streams go through useStream.
for (const operation of Object.values(merged.paths).flatMap(Object.values)) {
  delete operation.responses?.[200]?.content?.["text/event-stream"];
}

const types = astToString(await openapiTS(merged, { defaultNonNullable: false }));
const output = new URL("../src/api/schema.d.ts", import.meta.url);
// Cargo rebuilds the server whenever a file under src/ is touched.
if (!existsSync(output) || readFileSync(output, "utf8") !== types) writeFileSync(output, types);
