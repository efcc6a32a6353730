import { Check, SendHorizontal, X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useAction } from "../../api/useAction";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { ErrorNotice } from "../../ui/States";
import { Timer } from "../look/Timer";
import { useSession } from "../session";
import type { Match, View } from "../types";
import { count, duration } from "../wording";
import { may, type RoomProps, viewpoint } from "./useRoom";

const LONG_PROMPT = 28;
const ATTEMPT_MARKS = { solved: Check, missed: X, open: undefined, skipped: undefined };

export function Round({ view, send, match }: RoomProps & { match: Match }) {
  const { stageSeconds } = useSession().rules;
  const attempt = match.attempts.at(-1);
  return (
    <div class="round stack">
      <div class="prompt-card card">
        <Timer deadlineAt={view.deadlineAt} seconds={stageSeconds} />
        <p class="category">{match.category}</p>
        <h1 id="prompt" class={classes(match.prompt!.length > LONG_PROMPT && "long")}>
          {match.prompt}
        </h1>
        <Stages match={match} />
      </div>
      <div class="stack">
        <ol class="hints" aria-label="Hints" aria-live="polite">
          {match.hints.map((hint, index) => (
            <li key={index}>
              <strong>Hint {index + 1}</strong> {hint}
            </li>
          ))}
        </ol>
        {view.you.role === "player" && attempt !== "solved" && <AnswerForm view={view} send={send} match={match} />}
        <p role="status" class={classes("verdict", attempt)}>
          {verdict(view, match)}
        </p>
      </div>
    </div>
  );
}

/** What each stage is worth, and how the viewer fared in it. */
function Stages({ match }: { match: Match }) {
  return (
    <ol class="stages" aria-label="Points by stage">
      {useSession().rules.stagePoints.map((points, index) => {
        const attempt = match.attempts[index];
        const Mark = attempt && ATTEMPT_MARKS[attempt];
        return (
          <li key={index} class={attempt} aria-current={index + 1 === match.stage ? "step" : undefined}>
            {Mark && <Mark />}
            {points}
            <span class="small">{points === 1 ? "pt" : "pts"}</span>
            {attempt && <span class="visually-hidden">, {attempt}</span>}
          </li>
        );
      })}
    </ol>
  );
}

/** The field stays open after a miss: a phone keeps its keyboard up, and the next guess can be typed ahead. */
function AnswerForm({ view, send, match }: RoomProps & { match: Match }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    field.current!.focus();
  }, []);
  // Each hint pushes the field down, where a phone's keyboard would cover it.
  useLayoutEffect(() => {
    field.current!.scrollIntoView({ block: "nearest" });
  }, [match.hints.length]);
  const submit = useAction(async () => {
    const input = field.current!;
    const answer = input.value;
    input.focus();
    if (!answer.trim()) return;
    await send("answers", { stageId: match.stageId!, answer });
    if (input.value === answer) input.value = "";
  });
  return (
    <form class="stack" onSubmit={submit.run}>
      <div class="answer-row">
        <input
          ref={field}
          aria-label="Your answer"
          aria-describedby="prompt"
          placeholder="Type its pair…"
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="send"
        />
        <Button
          type="submit"
          kind="primary"
          icon={SendHorizontal}
          label="Send"
          busy={submit.busy}
          disabled={!may(view, "answer")}
        />
      </div>
      <ErrorNotice error={submit.error} />
    </form>
  );
}

function verdict(view: View, match: Match): string {
  const player = viewpoint(view);
  const watched = view.you.role === "observer" && player?.alias;
  const solve = match.scorecard.find(({ playerId }) => playerId === player?.id);
  const others = `Waiting for ${count(match.waitingFor ?? 0, "player")}.`;
  if (solve) return `${watched || "You"} got it! +${solve.points} in ${duration(solve.elapsedMs)}`;
  if (match.attempts.at(-1) === "missed") return `${watched ? `${watched} missed.` : "Not that one."} ${others}`;
  if (watched) return `${watched} is thinking…`;
  const worth = `One try for ${count(match.worth ?? 0, "point")}.`;
  return match.attempts.at(-2) === "missed" ? `Not that one. ${worth}` : worth;
}
