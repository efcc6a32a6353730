import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAction } from "../../api/useAction";
import { Button, type ButtonProps } from "../../ui/Button";
import { ErrorNotice } from "../../ui/States";
import { Submitted } from "../forms";

export interface Step {
  label: string;
  kind?: ButtonProps["kind"];
  /** What taking the step does. */
  effect: string;
  /** What it needs beside a reason. */
  fields?: ComponentChildren;
}

interface DecisionsProps<Name extends string> {
  allowed: Name[];
  steps: Record<Name, Step>;
  take: (name: Name, form: Submitted) => Promise<unknown>;
  /** Called on giving up after a conflict, when what is shown may be out of date. */
  onStale?: () => void;
  children?: ComponentChildren;
}

/** A button for each allowed step. Each opens a form in place, since every step needs a reason. */
export function Decisions<Name extends string>({ allowed, steps, take, onStale, children }: DecisionsProps<Name>) {
  // The step is kept as it was when opened, so that it is taken on the version that its fields were filled from.
  const [open, setOpen] = useState<Pick<StepFormProps, "step" | "take">>();
  const area = useRef<HTMLDivElement>(null);
  const close = () => {
    setOpen(undefined);
    area.current?.focus({ preventScroll: true });
  };
  return (
    <div ref={area} class="decisions" tabIndex={-1}>
      {open ? (
        <StepForm {...open} onClose={close} onStale={onStale} />
      ) : (
        <div class="row">
          {allowed.map((name) => (
            <Button
              key={name}
              kind={steps[name].kind}
              onClick={() => setOpen({ step: steps[name], take: (form) => take(name, form) })}
            >
              {steps[name].label}
            </Button>
          ))}
          {children}
        </div>
      )}
    </div>
  );
}

interface StepFormProps {
  step: Step;
  take: (form: Submitted) => Promise<unknown>;
  onClose: () => void;
  onStale?: () => void;
}

function StepForm({ step, take, onClose, onStale }: StepFormProps) {
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current!.querySelector("input")!.focus(), []);
  const submit = useAction((event: Event) => take(new Submitted(event)).then(onClose));
  const cancel = () => {
    if (submit.error?.status === 409) onStale?.();
    onClose();
  };
  return (
    <form ref={form} class="stack step-form" aria-label={step.label} onSubmit={submit.run}>
      <p>{step.effect}</p>
      {step.fields}
      <label class="field">
        <span>Reason</span>
        <input name="reason" required />
      </label>
      <ErrorNotice error={submit.error} />
      <div class="row">
        <Button type="submit" kind={step.kind ?? "primary"} busy={submit.busy}>
          {step.label}
        </Button>
        <Button onClick={cancel}>Cancel</Button>
      </div>
    </form>
  );
}

/** The later of a listed record and the one that a step returned, so that a row shows the step's outcome in place. */
export function useLatest<T extends { version: number }>(listed: T): [T, (changed: T) => void] {
  const [changed, setChanged] = useState(listed);
  return [changed.version > listed.version ? changed : listed, setChanged];
}
