import { expect, type Page } from "@playwright/test";

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const square = (page: Page, name: string) => page.locator(`button[data-square=${name}]`);
export const gameId = (page: Page) => new URL(page.url()).pathname.split("/")[2]!;

/** Creates a friend game and gives the link that invites to it. */
export async function invite(host: Page): Promise<string> {
  await host.goto("/play");
  await host.getByRole("button", { name: "Invite a friend" }).click();
  return host.getByLabel("Invitation link").inputValue();
}

/** Waits for the game of two players to begin, and gives their pages as White and Black. */
export async function seated(one: Page, other: Page): Promise<[Page, Page]> {
  for (const page of [one, other]) await expect(button(page, "Offer a draw")).toBeEnabled();
  const oneIsWhite = await one.getByRole("group", { name: "White" }).getByText("You", { exact: true }).isVisible();
  return oneIsWhite ? [one, other] : [other, one];
}

export async function friendGame(host: Page, friend: Page): Promise<[Page, Page]> {
  await friend.goto(await invite(host));
  return seated(host, friend);
}

export async function expectPiece(page: Page, name: string, piece: string): Promise<void> {
  await expect(square(page, name)).toHaveAccessibleName(new RegExp(`^${name}, ${piece}`));
}

export async function expectMovable(page: Page, name: string): Promise<void> {
  await expect(square(page, name)).toHaveAccessibleName(/can move/);
}

/** Plays micro-moves such as "e2e4" by clicking their squares. */
export async function play(page: Page, ...moves: string[]): Promise<void> {
  for (const move of moves) {
    await expectMovable(page, move.slice(0, 2));
    await square(page, move.slice(0, 2)).click();
    await square(page, move.slice(2, 4)).click();
  }
}

/** Waits out any passes, and gives the player who has a move to make. */
export async function whoMoves(...players: Page[]): Promise<Page> {
  const canMove = () => Promise.all(players.map((player) => player.getByText("Move a lit piece").isVisible()));
  await expect.poll(canMove, { intervals: [200], timeout: 60_000 }).toContain(true);
  return players[(await canMove()).indexOf(true)]!;
}

/** Plays the first move on offer until the turn is over, whatever the dice are. */
export async function playAnyTurn(page: Page): Promise<void> {
  const movable = page.getByRole("button", { name: /can move/ }).first();
  do {
    await movable.click();
    await page
      .getByRole("button", { name: /move here/ })
      .first()
      .click();
  } while (await button(page, "Take back the last move").isVisible());
}

export async function resign(page: Page): Promise<void> {
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
}

/** Ends a game, agrees on a rematch, and gives the id of the new game once both are playing it. */
export async function rematch(loser: Page, winner: Page): Promise<string> {
  const finished = loser.url();
  await resign(loser);
  await button(loser, "Rematch").click();
  await button(winner, "Accept").click();
  for (const page of [loser, winner]) await expect(page).not.toHaveURL(finished);
  await seated(loser, winner);
  return gameId(loser);
}
