import { Download, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, command, type Schemas } from "../api/client";
import type { ApiError } from "../api/error";
import { useAction } from "../api/useAction";
import { Button } from "../ui/Button";
import { ErrorNotice, Loading } from "../ui/States";
import { count } from "../words/wording";

const PROBLEMS_SHOWN = 100;

type Report = Schemas["ImportReport"];

export function Transfer() {
  return (
    <>
      <Import />
      <section class="card stack">
        <h3>Export</h3>
        <p class="muted">Every playable pair, in a file that you can edit in a spreadsheet and import again.</p>
        <div class="row">
          <a class="button" href="/wordpairs/moderation/export" download="wordpairs.csv">
            <Download /> Download the catalog
          </a>
        </div>
      </section>
    </>
  );
}

function upload(file: File, dryRun: boolean): Promise<Report> {
  return command((commandId) =>
    api.POST("/wordpairs/moderation/import", {
      params: { query: { commandId, dryRun } },
      headers: { "Content-Type": "text/csv" },
      body: "",
      bodySerializer: () => file,
      // A large file may take longer than the client's usual time limit.
      fetch: (outgoing) => fetch(outgoing),
    }),
  );
}

/** Choosing a file tries it without effect. Only the report's button imports it. */
function Import() {
  const [file, setFile] = useState<File>();
  const [report, setReport] = useState<Report>();
  const send = useAction(async (chosen: File, dryRun: boolean) => {
    setReport(undefined);
    // A copy, so that what gets imported is what was checked, even if the file is saved again in between.
    const copy = new File([await chosen.arrayBuffer()], chosen.name);
    setFile(copy);
    setReport(await upload(copy, dryRun));
  });
  const choose = (input: HTMLInputElement) => {
    if (input.files?.[0]) send.run(input.files[0], true);
    // Otherwise choosing the same file again, once mended, would not count as a change.
    input.value = "";
  };
  return (
    <section class="card stack">
      <h3>Import</h3>
      <p class="muted">
        A UTF-8 CSV file with the columns <code>category,prompt,answer,alternatives,hint1,hint2,hint3</code> and{" "}
        <code>|</code> between alternatives. You see what it would change before anything does.
      </p>
      <div class="row">
        <label class="button file-button">
          <Upload /> Choose a CSV file
          <input type="file" accept=".csv,text/csv" onChange={(event) => choose(event.currentTarget)} />
        </label>
        {file && <strong class="grow truncate">{file.name}</strong>}
      </div>
      {send.busy && <Loading>Reading the file…</Loading>}
      {send.error && <Problems error={send.error} />}
      {report && <Outcome report={report} onImport={() => send.run(file!, false)} />}
    </section>
  );
}

function Outcome({ report, onImport }: { report: Report; onImport: () => void }) {
  const { dryRun, added, changed, unchanged, unmentioned, stillRetired, newCategories } = report;
  const figures = { New: added, Changed: changed, "The same": unchanged, "Not in the file, kept": unmentioned };
  return (
    <div class="stack" role="status">
      <p class={dryRun ? "notice" : "notice good"}>
        {dryRun ? "The file is fine. Nothing has changed yet." : "Imported."}
      </p>
      <dl class="import-figures">
        {Object.entries(figures).map(([name, amount]) => (
          <div key={name}>
            <dt class="muted small">{name}</dt> <dd class="number">{amount.toLocaleString("en")}</dd>
          </div>
        ))}
      </dl>
      {newCategories.length > 0 && <p>New categories: {newCategories.join(", ")}</p>}
      {stillRetired > 0 && <p class="notice warn">Retired pairs stay retired. The file has {stillRetired}.</p>}
      {dryRun && added + changed > 0 && (
        <Button kind="primary" onClick={onImport}>
          Import {count(added + changed, "pair")}
        </Button>
      )}
    </div>
  );
}

function Problems({ error }: { error: ApiError }) {
  const problems = (error.state as Schemas["ImportProblems"] | undefined)?.problems ?? [];
  return (
    <>
      <ErrorNotice error={error} />
      {problems.length > 0 && (
        <ul class="list" aria-label="Problems">
          {problems.slice(0, PROBLEMS_SHOWN).map(({ row, message }, index) => (
            <li key={index}>
              <span class="badge danger">{row === null ? "File" : `Row ${row}`}</span>{" "}
              <span class="grow">{message}</span>
            </li>
          ))}
        </ul>
      )}
      {problems.length > PROBLEMS_SHOWN && (
        <p class="muted">
          And {count(problems.length - PROBLEMS_SHOWN, "more problem")}. Mend these, then choose it again.
        </p>
      )}
    </>
  );
}
