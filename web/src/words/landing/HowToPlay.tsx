import { useSession } from "../session";

export function HowToPlay() {
  const { rounds, stagePoints, stageSeconds } = useSession().rules;
  const [best, ...hinted] = stagePoints;
  const steps = {
    "Type the pair": `Everyone sees the same prompt. Get it with no hint for ${best} points.`,
    "Stuck? Wait for a hint": `Every ${stageSeconds} seconds brings a hint and one more try, for ${hinted.join(", then ")}.`,
    "Be first, be boss": `The fastest solver picks the next category. Most points after ${rounds} rounds wins.`,
  };
  return (
    <ol class="how-to-play" aria-label="How to play">
      {Object.entries(steps).map(([title, text]) => (
        <li key={title}>
          <strong>{title}</strong>
          {text}
        </li>
      ))}
    </ol>
  );
}
