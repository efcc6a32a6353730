import { useEffect, useRef } from "preact/hooks";
import { Stored } from "../../ui/storage";
import type { Cursor } from "./usePlayback";

export const soundOn = new Stored("sound", true);

let audio: AudioContext | undefined;

/** Knocks on wood, once for each pitch. Synthesised, so there is nothing to download. */
function knock(pitches: number[]): void {
  // Browsers keep a page silent until it has been touched.
  if (!soundOn.get() || !navigator.userActivation.hasBeenActive) return;
  const context = (audio ??= new AudioContext());
  pitches.forEach((frequency, index) => {
    const at = context.currentTime + index * 0.07;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0.25, at).exponentialRampToValueAtTime(0.001, at + 0.08);
    tone.connect(volume).connect(context.destination);
    tone.start(at);
    tone.stop(at + 0.1);
  });
}

/** Sounds each roll and move as the board steps forward to it. */
export function useSounds({ index, step }: Cursor): void {
  const previous = useRef(index);
  const { notation } = step;
  useEffect(() => {
    if (index === previous.current + 1)
      knock(!notation ? [620, 780, 540] : notation.includes("x") ? [300, 190] : [240]);
    previous.current = index;
  }, [index, notation]);
}
