import { ShieldAlert, ShieldCheck } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import type { Schemas } from "../../api/client";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorNotice } from "../../ui/States";
import { findFault } from "./fairness";

export function DiceCheck({ history }: { history: Schemas["GameHistory"] }) {
  const fault = useMemo(() => findFault(history), [history]);
  const [open, setOpen] = useState(false);
  const { commit, seed, clientSeeds } = history.fairness;
  const values = {
    Commitment: commit,
    "Server’s seed": seed,
    "White’s seed": clientSeeds.white,
    "Black’s seed": clientSeeds.black,
  };

  return (
    <>
      <Button
        kind={fault ? "danger" : undefined}
        icon={fault ? ShieldAlert : ShieldCheck}
        onClick={() => setOpen(true)}
      >
        {fault ? "Dice do not match" : "Dice verified"}
      </Button>
      {open && (
        <Dialog title="Were the dice fair?" onClose={() => setOpen(false)}>
          {fault ? (
            <ErrorNotice error={{ message: fault }} />
          ) : (
            <p class="notice good">Your browser rolled the whole game again from the seeds, and got the same dice.</p>
          )}
          <p class="muted small">
            Before the game, the server published the SHA-256 of a secret seed. Each player then added a seed, so nobody
            could choose or foresee a roll.
          </p>
          <dl class="stack tight">
            {Object.entries(values).map(([name, value]) => (
              <div key={name}>
                <dt class="muted small">{name}</dt>
                <dd>
                  <code>{value}</code>
                </dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}
