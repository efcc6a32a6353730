import { useLocation } from "preact-iso";
import { api, request, type Schemas } from "../api/client";
import { useQuery } from "../api/useQuery";
import { usePages } from "../words/paging";
import { Listing } from "./Listing";

export function Audit() {
  const targetId = useLocation().query.target;
  const pages = usePages(targetId);
  const { page } = pages;
  const audit = useQuery(
    () => request(api.GET("/wordpairs/moderation/audit", { params: { query: { targetId, page } } })),
    [targetId, page],
  );
  return (
    <>
      {targetId && (
        <p class="muted">
          The history of one item. <a href="/moderate/audit">Show everything</a>
        </p>
      )}
      <Listing resource={audit} pages={pages} empty={["Nothing on record", "Submissions and decisions show up here."]}>
        {(entries) => (
          <ol class="card list audit" aria-label="Audit, newest first">
            {entries.map((entry) => (
              <Entry key={entry.id} {...entry} />
            ))}
          </ol>
        )}
      </Listing>
    </>
  );
}

function Entry({
  at,
  actor,
  action,
  targetKind,
  targetId,
  label,
  priorState,
  newState,
  reason,
}: Schemas["AuditEntry"]) {
  return (
    <li>
      <span class="badge">{action}</span>
      <div class="grow">
        <p>
          {targetId ? <a href={`/moderate/audit?target=${targetId}`}>{label}</a> : label}{" "}
          <span class="muted">
            {targetKind}
            {newState && `, ${priorState && priorState !== newState ? `${priorState} → ` : ""}${newState}`}
          </span>
        </p>
        {reason && <p class="reason">{reason}</p>}
        <p class="muted small">
          <bdi>{actor?.alias ?? "An operator"}</bdi> ·{" "}
          <time dateTime={at}>
            {new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
          </time>
        </p>
      </div>
    </li>
  );
}
