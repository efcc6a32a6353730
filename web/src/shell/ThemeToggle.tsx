import { Moon, Sun } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../ui/Button";
import { Stored, useStored } from "../ui/storage";

/** Null follows the device. */
const chosenTheme = new Stored<"light" | "dark" | null>("theme", null);

export function ThemeToggle() {
  const [chosen, choose] = useStored(chosenTheme);
  const dark = chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const other = dark ? "light" : "dark";

  useLayoutEffect(() => {
    if (chosen) document.documentElement.dataset.theme = chosen;
  }, [chosen]);

  return (
    <Button kind="quiet" icon={dark ? Sun : Moon} label={`Use the ${other} theme`} onClick={() => choose(other)} />
  );
}
