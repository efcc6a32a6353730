import type { Schemas } from "../api/client";

export type Profile = Schemas["Profile"];
export type Rules = Schemas["WordpairsRules"];
export type View = Schemas["RoomView"];
export type Match = Schemas["MatchView"];
export type Person = Schemas["WordpairsLabel"];
export type Standing = Schemas["MatchStanding"];
export type Case = Schemas["ContentCase"];
export type PairWords = Schemas["PairWords"];
