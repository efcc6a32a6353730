import { v4 as uuid } from "uuid";
import { Stored } from "../ui/storage";
import type { Seat } from "./types";

/** A seat that this browser can take. Its token is kept here, and never in the address bar. */
export interface HeldSeat {
  gameId: string;
  token: string;
  /** Known once the server has seated it. */
  seat?: Seat;
  /** The other seat's token, which the creator of a friend game hands out. */
  invitation?: string;
}

const REMEMBERED_GAMES = 50;
const browserSeats = new Stored<HeldSeat[]>("seats", []);
const tabSeat = (gameId: string) => new Stored<HeldSeat | null>(`seat.${gameId}`, null, sessionStorage);
const tabGuest = new Stored<string | null>("guest", null, sessionStorage);

/** Newest first. */
export const heldSeats = () => browserSeats.get();

/** The tab's own seat comes first, so that two tabs of one browser can play each other. */
export function heldSeat(gameId: string): HeldSeat | undefined {
  return tabSeat(gameId).get() ?? heldSeats().find((seat) => seat.gameId === gameId);
}

export const tabHoldsSeat = (gameId: string) => !!tabSeat(gameId).get();

/** Keeps a seat, and gives the address of its game. */
export function holdSeat(seat: HeldSeat): string {
  // A creator who tries their own invitation must not lose their seat to it.
  const issuedIt = (held: HeldSeat | null) => held?.invitation === seat.token;
  if (!issuedIt(tabSeat(seat.gameId).get())) tabSeat(seat.gameId).set(seat);
  if (!heldSeats().some(issuedIt)) {
    const others = heldSeats().filter(({ gameId }) => gameId !== seat.gameId);
    browserSeats.set([seat, ...others].slice(0, REMEMBERED_GAMES));
  }
  return `/live/${seat.gameId}`;
}

/** Notes the colour that a token turned out to play, for the list of a guest's games. */
export function noteColour(token: string, seat: Seat): void {
  browserSeats.set(heldSeats().map((held) => (held.token === token ? { ...held, seat } : held)));
}

/** The token rides in the fragment, which browsers send to no server. */
export const invitationPath = (gameId: string, token: string) =>
  `/live/${gameId}#${new URLSearchParams({ seat: token })}`;

/** Moves the token of an invitation out of the address bar, so that the address is safe to share. */
export function acceptInvitation(gameId: string): void {
  const token = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (!token) return;
  holdSeat({ gameId, token });
  history.replaceState(null, "", location.pathname);
}

/** Tells this tab's player from their opponent. It authorizes nothing. */
export function guestId(): string {
  const id = tabGuest.get() ?? uuid();
  tabGuest.set(id);
  return id;
}
