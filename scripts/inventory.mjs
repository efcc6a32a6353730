// Lists the crates and npm packages that a release is built from, as a CycloneDX SBOM and as licence notices.
// Usage: node scripts/inventory.mjs PLATFORM SBOM_FILE NOTICES_FILE
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

const [platform, sbomFile, noticesFile] = process.argv.slice(2);
const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8", maxBuffer: 1 << 28 }).trim();
const purl = (type, { name, version }) => `pkg:${type}/${name.replace("@", "%40")}@${encodeURIComponent(version)}`;

/** The root crate, then every crate that it needs on this platform, leaving out those that only tests use. */
function crates() {
  const { packages, resolve } = JSON.parse(
    run("cargo", "metadata", "--locked", "--format-version=1", `--filter-platform=${platform}`),
  );
  const byId = new Map(packages.map((crate) => [crate.id, crate]));
  const shipped = (dep) => dep.dep_kinds.some(({ kind }) => kind !== "dev");
  const needs = new Map(resolve.nodes.map((node) => [node.id, node.deps.filter(shipped).map((dep) => dep.pkg)]));
  const reached = new Set([resolve.root]);
  for (const id of reached) needs.get(id).forEach((need) => reached.add(need));
  return [...reached].map((id) => {
    const crate = byId.get(id);
    return {
      ...crate,
      purl: purl("cargo", crate),
      // Older crates write MIT/Apache-2.0.
      license: crate.license?.replace(/\s*\/\s*/g, " OR "),
      directory: dirname(crate.manifest_path),
      needs: needs.get(id).map((need) => purl("cargo", byId.get(need))),
    };
  });
}

/** The web client, then every package that building it needs. */
function npmPackages() {
  const packages = JSON.parse(run("npm", "--prefix", "web", "query", ":root, .prod"));
  const byLocation = new Map(packages.map((found) => [found.location, found]));
  return packages
    .sort((a, b) => a.location.localeCompare(b.location))
    .map((found) => ({
      ...found,
      purl: purl("npm", found),
      directory: found.path,
      needs: found.to.filter((to) => byLocation.has(to)).map((to) => purl("npm", byLocation.get(to))),
    }));
}

const component = ({ name, version, purl, license }, type) => ({
  type,
  "bom-ref": purl,
  name,
  version,
  purl,
  ...(license && { licenses: [{ expression: license }] }),
});

/** Looks at every depth, since a crate may bundle C code. Where there is no licence file, the authors still show. */
function notice({ name, version, license, directory, authors, repository }) {
  const texts = readdirSync(directory, { recursive: true })
    .filter(
      (path) => /^(licen[cs]e|copying|notice|unlicense)/i.test(basename(path)) && !/\.(rs|[cm]?[jt]s)$/.test(path),
    )
    .map((path) => join(directory, path))
    .filter((path) => statSync(path).isFile())
    .map((path) => readFileSync(path, "utf8").trim());
  const heading = [`${name} ${version} (${license})`, authors?.join(", "), repository?.url ?? repository];
  return [heading.filter(Boolean).join("\n"), ...new Set(texts)].join("\n\n");
}

const [product, ...rust] = crates();
const [client, ...npm] = npmPackages();
product.needs.push(...client.needs);
const libraries = [...new Map([...rust, ...npm].map((library) => [library.purl, library])).values()];

const sbom = {
  bomFormat: "CycloneDX",
  specVersion: "1.6",
  version: 1,
  metadata: {
    timestamp: run("git", "log", "-1", "--format=%cI"),
    component: {
      ...component(product, "application"),
      properties: [{ name: "commit", value: run("git", "rev-parse", "HEAD") }],
    },
  },
  components: libraries.map((library) => component(library, "library")),
  dependencies: [product, ...libraries].map(({ purl, needs }) => ({ ref: purl, dependsOn: [...new Set(needs)] })),
};
writeFileSync(sbomFile, JSON.stringify(sbom, null, 2) + "\n");

const notices = ["Revanche is built with the following software.", ...libraries.map(notice)];
writeFileSync(noticesFile, notices.join(`\n\n${"-".repeat(80)}\n\n`) + "\n");
