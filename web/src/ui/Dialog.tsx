import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button";

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. Escape and a click outside both call `onClose`. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();

  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    return () => element.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      class="dialog"
      aria-labelledby={heading}
      onCancel={onClose}
      onMouseDown={(event) => event.target === dialog.current && onClose()}
    >
      <div class="stack">
        <header class="row">
          <h2 id={heading} class="grow">
            {title}
          </h2>
          <Button kind="quiet" icon={X} label="Close" onClick={onClose} />
        </header>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  /** The verb on the button that goes ahead. */
  action: string;
  onConfirm: () => void;
}

/** Asks before something that cannot be undone. */
export function Confirm({ action, onConfirm, children, ...dialog }: ConfirmProps) {
  const confirm = () => {
    dialog.onClose();
    onConfirm();
  };
  return (
    <Dialog {...dialog}>
      <p class="muted">{children}</p>
      <div class="row">
        <Button class="grow" onClick={dialog.onClose}>
          Cancel
        </Button>
        <Button class="grow" kind="danger" onClick={confirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
