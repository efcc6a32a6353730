import { classes } from "../../ui/classes";
import type { Seat } from "../types";
import { Piece } from "./Pieces";
import { DIE_FACES, inColour, kindName } from "./position";

export const diceNames = (dice: number[]) => dice.map((die) => kindName(DIE_FACES[die]!)).join(", ");

/** A roll, each die showing the piece that it lets `seat` move. With no roll, three blank dice. */
export function Dice({ seat, dice, spent = [] }: { seat: Seat; dice: number[]; spent?: boolean[] }) {
  return (
    <span class="dice" role="img" aria-label={dice.length ? `${seat} rolled ${diceNames(dice)}` : "No roll yet"}>
      {[0, 1, 2].map((index) => (
        <span key={index} class={classes("die", (spent[index] || !dice[index]) && "spent")}>
          {dice[index] && <Piece piece={inColour(DIE_FACES[dice[index]]!, seat === "White")} />}
        </span>
      ))}
    </span>
  );
}
