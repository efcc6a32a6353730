import { useId } from "preact/hooks";

interface SegmentedProps<T extends string> {
  label: string;
  /** The label of each value. */
  options: Record<T, string>;
  value: T;
  onChange: (value: T) => void;
}

/** One choice among a few, as a row of radio buttons. */
export function Segmented<T extends string>({ label, options, value, onChange }: SegmentedProps<T>) {
  const name = useId();
  return (
    <fieldset class="segmented" aria-label={label}>
      {(Object.keys(options) as T[]).map((option) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {options[option]}
        </label>
      ))}
    </fieldset>
  );
}
