import type { Schemas } from "../api/client";

export type Seat = Schemas["Seat"];
export type Turn = Schemas["ChessTurn"];
export type Over = Schemas["GameOver"];
export type Player = Schemas["ChessPlayer"];
export type Players = Schemas["ChessPlayers"];
export type MoveTree = Schemas["MoveTree"];
export type TimeControl = Schemas["TimeControl"];

export const opponent = (seat: Seat): Seat => (seat === "White" ? "Black" : "White");

/** A seat as the key of `players`, `clocks` and the like. */
export const side = (seat: Seat) => (seat === "White" ? "white" : "black");

/** What a game is played on. */
export interface Terms {
  timeControl: TimeControl;
  rated: boolean;
}
