import type { ComponentChildren } from "preact";
import { api, command, type Schemas } from "../../api/client";
import { classes } from "../../ui/classes";
import type { Submitted } from "../forms";
import type { Case } from "../types";
import { count } from "../wording";
import { Decisions, type Step, useLatest } from "./Decisions";
import { PairDetails, pairsOf } from "./PairFields";

export const CASE_STATES: Record<Schemas["CaseState"], string> = {
  collecting: "Collecting nominations",
  pending: "Waiting for review",
  rejected: "Rejected",
  appealed: "Under appeal",
  approved: "Approved, being written",
  curated: "Written, not yet playable",
  active: "Playable",
  retired: "Retired",
};

const TONES: Partial<Record<Schemas["CaseState"], string>> = {
  pending: "warn",
  appealed: "warn",
  rejected: "danger",
  active: "good",
};

const STEPS: Record<Schemas["CaseAction"], Step> = {
  approve: { label: "Approve", kind: "primary", effect: "Its pairs can then be written. Nothing is playable yet." },
  reject: { label: "Reject", kind: "danger", effect: "Whoever proposed it sees your reason, and may appeal." },
  appeal: { label: "Appeal", effect: "A senior moderator will take a fresh look. There is only one appeal." },
  uphold: { label: "Uphold the rejection", kind: "danger", effect: "The case stays rejected, for good." },
  overturn: { label: "Overturn", kind: "primary", effect: "The case is approved, and its pairs can be written." },
  curate: { label: "Write the pairs", effect: "They stay out of play until the case is activated." },
  activate: { label: "Activate", kind: "primary", effect: "Its pairs can come up in the very next round." },
  retire: { label: "Retire", kind: "danger", effect: "The case ends, and its pairs leave play." },
};

interface CaseCardProps {
  listed: Case;
  onStale: () => void;
  /** The fields of `curate`, which only the moderation pages have. */
  curation?: (subject: Case) => ComponentChildren;
  children?: ComponentChildren;
}

/** A nomination or suggestion, with whatever steps the server allows this caller. */
export function CaseCard({ listed, onStale, curation, children }: CaseCardProps) {
  const [subject, setSubject] = useLatest(listed);
  const take = async (action: Schemas["CaseAction"], form: Submitted) => {
    const words = action === "curate" && { category: form.text("category"), pairs: pairsOf(form) };
    const body = { expectedVersion: subject.version, reason: form.text("reason"), ...words };
    const params = { path: { caseId: subject.id, action } };
    const result = await command((commandId) =>
      api.POST("/wordpairs/cases/{caseId}/{action}", { params, body: { commandId, ...body } }),
    );
    setSubject(result.case);
  };
  return (
    <article class="card stack" aria-label={subject.title}>
      <header class="row spread tight">
        <h3>{subject.title}</h3>
        <span role="status" class={classes("badge", TONES[subject.state])}>
          {CASE_STATES[subject.state]}
        </span>
      </header>
      <CaseFacts subject={subject} />
      <Decisions
        allowed={subject.allowedActions.filter((action) => curation || action !== "curate")}
        steps={{ ...STEPS, curate: { ...STEPS.curate, fields: curation?.(subject) } }}
        take={take}
        onStale={onStale}
      >
        {children}
      </Decisions>
    </article>
  );
}

function CaseFacts({ subject }: { subject: Case }) {
  const { proposer, reviewer, curated } = subject;
  const origin = proposer
    ? `A category suggested by ${subject.own ? "you" : proposer.alias}`
    : `A word nominated by ${count(subject.nominators, "player")}${subject.own ? ", including you" : ""}`;
  const reasons = [
    [reviewer ? `Review by ${reviewer.alias}` : "Review", subject.reviewReason],
    ["Appeal", subject.appealReason],
    ["Ruling", subject.resolutionReason],
  ].filter(([, reason]) => reason);
  return (
    <>
      <p class="muted small">
        {origin} · {new Date(subject.createdAt).toLocaleDateString(undefined, { dateStyle: "medium" })}
        {curated && ` · written for ${curated.category}`}
      </p>
      {(curated?.pairs ?? subject.proposed).map((pair, index) => (
        <PairDetails key={index} pair={pair} />
      ))}
      {reasons.map(([step, reason]) => (
        <p key={step} class="reason">
          <strong>{step}:</strong> {reason}
        </p>
      ))}
    </>
  );
}
