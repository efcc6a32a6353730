import { useLocation } from "preact-iso";
import { api, request } from "../../api/client";
import { useAction } from "../../api/useAction";
import { guestId, type HeldSeat, holdSeat } from "../seats";
import type { TimeControl } from "../types";

/** Gives a function that keeps a seat and goes to its game. */
export function useSitDown() {
  const { route } = useLocation();
  return ({ gameId, token, invitation }: HeldSeat) => route(holdSeat({ gameId, token, invitation }));
}

export function useFriendGame() {
  const sitDown = useSitDown();
  return useAction(async (timeControl: TimeControl) => {
    const { gameId, tokens } = await request(
      api.POST("/games", { body: { white: guestId(), black: guestId(), timeControl } }),
    );
    const [mine, theirs] = Math.random() < 0.5 ? tokens : tokens.toReversed();
    sitDown({ gameId, token: mine!.token, invitation: theirs!.token });
  });
}

export function useBotGame() {
  const sitDown = useSitDown();
  return useAction(async (timeControl: TimeControl) => {
    sitDown(await request(api.POST("/games/bot", { body: { player: guestId(), timeControl } })));
  });
}
