import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Segmented } from "../../ui/Segmented";
import type { TimeControl } from "../types";
import { timeControlName } from "../wording";

const fischer = (minutes: number, incrementSeconds: number): TimeControl => ({
  Fischer: { initialSeconds: Math.round(minutes * 60), incrementSeconds },
});

export const USUAL_TIME_CONTROL = fischer(10, 10);

const PRESETS: [TimeControl, string][] = [
  [fischer(1, 2), "Bullet"],
  [fischer(3, 3), "Blitz"],
  [fischer(5, 5), "Blitz"],
  [USUAL_TIME_CONTROL, "Rapid"],
  [{ Unlimited: {} }, "Relaxed"],
];

interface PickerProps {
  value: TimeControl;
  onChange: (value: TimeControl) => void;
}

export function TimeControlPicker({ value, onChange }: PickerProps) {
  const [customising, setCustomising] = useState(false);
  const name = timeControlName(value);
  const custom = !PRESETS.some(([preset]) => timeControlName(preset) === name);
  return (
    <div class="time-controls" role="group" aria-label="Time control">
      {PRESETS.map(([preset, pace], index) => (
        <Button key={index} aria-pressed={timeControlName(preset) === name} onClick={() => onChange(preset)}>
          <strong>{timeControlName(preset)}</strong> <span>{pace}</span>
        </Button>
      ))}
      <Button aria-pressed={custom} onClick={() => setCustomising(true)}>
        <strong>{custom ? name : "…"}</strong> <span>Custom</span>
      </Button>
      {customising && <CustomTimeControl onChange={onChange} onClose={() => setCustomising(false)} />}
    </div>
  );
}

const KINDS = { bank: "Time for the game", turn: "Time for each turn" };

function CustomTimeControl({ onChange, onClose }: Pick<PickerProps, "onChange"> & { onClose: () => void }) {
  const [kind, setKind] = useState<keyof typeof KINDS>("bank");

  function choose(event: SubmitEvent) {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const number = (name: string) => Number(form.get(name));
    if (kind === "turn") onChange({ PerMove: { secondsPerMove: number("seconds") } });
    else if (number("increment") > 0) onChange(fischer(number("minutes"), number("increment")));
    else onChange({ SuddenDeath: { initialSeconds: number("minutes") * 60 } });
    onClose();
  }

  return (
    <Dialog title="Custom time control" onClose={onClose}>
      <form class="stack" onSubmit={choose}>
        <Segmented label="Kind" options={KINDS} value={kind} onChange={setKind} />
        <div key={kind} class="row bottom">
          {kind === "turn" ? (
            <NumberField name="seconds" label="Seconds a turn" least={1} initial={30} />
          ) : (
            <>
              <NumberField name="minutes" label="Minutes a side" least={1} initial={15} />
              <NumberField name="increment" label="Seconds added a turn" least={0} initial={0} />
            </>
          )}
        </div>
        <Button type="submit" kind="primary">
          Use this time control
        </Button>
      </form>
    </Dialog>
  );
}

function NumberField({ name, label, least, initial }: { name: string; label: string; least: number; initial: number }) {
  return (
    <label class="field grow">
      <span>{label}</span>
      <input type="number" inputMode="numeric" required name={name} min={least} defaultValue={String(initial)} />
    </label>
  );
}
