import type { LucideIcon } from "lucide-preact";
import type { ComponentProps } from "preact";
import { classes } from "./classes";

export interface ButtonProps extends Omit<ComponentProps<"button">, "class" | "size" | "icon"> {
  kind?: "primary" | "danger" | "quiet";
  size?: "small" | "large";
  icon?: LucideIcon;
  /** Names a button that shows only its icon. */
  label?: string;
  /** Shows a spinner. The button stays enabled, so that it keeps the keyboard's focus. */
  busy?: boolean;
  class?: string;
}

export function Button({ kind, size, icon: Icon, label, busy, class: extra, children, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      class={classes("button", kind, size, !children && "icon", extra)}
      aria-label={label}
      title={label}
      aria-busy={busy}
      {...rest}
    >
      {busy ? <span class="spinner" /> : Icon && <Icon />}
      {children}
    </button>
  );
}
