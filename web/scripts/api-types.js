// Merges the OpenAPI fragments, as the server does for /openapi.json, and writes their TypeScript types.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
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

const types = await openapiTS(merged, { defaultNonNullable: false });
writeFileSync(new URL("../src/api/schema.d.ts", import.meta.url), astToString(types));
