import copy from "copy-to-clipboard";
import { Check, Copy } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Button, type ButtonProps } from "./Button";

const CONFIRMATION_MS = 2000;

export function CopyButton({ text, children, ...button }: ButtonProps & { text: string }) {
  const [copied, setCopied] = useState(false);

  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  const onClick = () => void copy(text, { fallbackToPrompt: true }).then(setCopied);
  return (
    <Button icon={copied ? Check : Copy} onClick={onClick} aria-live="polite" {...button}>
      {children && (copied ? "Copied" : children)}
    </Button>
  );
}
