import "./backdrops.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Fills the window with a category's background. */
export function Stage({ background, children }: { background?: string | null; children: ComponentChildren }) {
  return (
    <div class="party backdrop" data-background={background}>
      {children}
    </div>
  );
}

/** A stage with one card in its middle, for what happens between rooms. */
export function Interlude({ children }: { children: ComponentChildren }) {
  return (
    <Stage>
      <div class="page interlude">
        <div class="card stack">{children}</div>
      </div>
    </Stage>
  );
}

/** Heads a screen that replaces another unasked. It takes the focus, so that keyboards and screen readers follow. */
export function Headline({ children }: { children: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current!.focus(), []);
  return (
    <h1 ref={heading} tabIndex={-1} class="headline">
      {children}
    </h1>
  );
}

export function BackToWordpairs() {
  return (
    <a class="button" href="/words">
      Back to Wordpairs
    </a>
  );
}
