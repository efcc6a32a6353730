import type { Page } from "@playwright/test";
import { button, friendGame, gameId, invite, playAnyTurn, rematch, resign, seated, whoMoves } from "./support/chess";
import { checkScreen } from "./support/screens";
import { expect, PHONE, test } from "./support/test";

const stayBox = (page: Page) => page.getByLabel("Stay on this game");
const turns = (page: Page) => page.getByRole("list", { name: "Turns" }).getByRole("listitem");
const watching = (id: string) => `/live/${id}?watch`;

test("two players and a spectator go through two rematches, with a reload and a network drop", async ({ visitor }) => {
  const [host, friend, spectator] = [await visitor(), await visitor(PHONE), await visitor()];
  await friend.goto(await invite(host));
  const [white, black] = await seated(host, friend);
  const a = gameId(host);

  await test.step("a copied address only watches", async () => {
    for (const player of [host, friend]) await expect(player).toHaveURL(`/live/${a}`);
    await spectator.goto(friend.url());
    await expect(stayBox(spectator)).not.toBeChecked();
    await expect(button(spectator, "Resign")).toBeHidden();
  });

  await test.step("a reload keeps the seat, and everybody sees the turn", async () => {
    await white.reload();
    await playAnyTurn(await whoMoves(white, black));
    await expect(
      turns(spectator)
        .getByRole("button", { name: /[a-h][1-8]$/ })
        .first(),
    ).toBeVisible();
  });

  const b = await rematch(black, white);
  await expect(spectator).toHaveURL(watching(b));

  await test.step("a player whose network drops gets the game back", async () => {
    await friend.context().setOffline(true);
    await expect(friend.getByText("Reconnecting")).toBeVisible();
    await expect(friend.getByText("You are offline")).toBeVisible();
    await friend.context().setOffline(false);
    await expect(button(friend, "Resign")).toBeEnabled();
  });

  await stayBox(spectator).check();
  const c = await rematch(host, friend);

  await test.step("a spectator who stays does so across a reload, until they follow", async () => {
    await expect(button(spectator, "Follow to the latest game")).toBeVisible();
    await spectator.reload();
    await expect(button(spectator, "Follow to the latest game")).toBeVisible();
    await expect(spectator).toHaveURL(watching(b));
    await checkScreen(spectator, "spectator-staying");
    await button(spectator, "Follow to the latest game").click();
    await expect(spectator).toHaveURL(watching(c));
  });

  await test.step("the replay stays on its game, checks the dice and offers the continuation", async () => {
    await spectator.goto(`/replay/${a}`);
    await expect(button(spectator, "Dice verified")).toBeVisible();
    await expect(spectator.getByRole("link", { name: "Next game" })).toHaveAttribute("href", `/replay/${b}`);
    await spectator.keyboard.press("ArrowRight");
    await expect(spectator.getByText("Turn 1", { exact: true })).toBeVisible();
    await checkScreen(spectator, "replay");
    await expect(spectator).toHaveURL(`/replay/${a}`);
    await button(spectator, "Follow to the latest").click();
    await expect(spectator).toHaveURL(watching(c));
  });

  await test.step("a declined rematch ends the chain for everybody", async () => {
    await resign(friend);
    await button(host, "Rematch").click();
    await button(friend, "Decline").click();
    await expect(host.getByText("The rematch was declined.")).toBeVisible();
    await expect(spectator.getByText("There is no rematch.")).toBeVisible();
  });
});

test("the demonstration board shows a live game, and follows it nowhere", async ({ visitor, server }) => {
  server.skip(3600);
  const [white, black] = await friendGame(await visitor(), await visitor());
  const a = gameId(white);
  const home = await visitor();
  await home.goto("/");
  const board = home.getByRole("region", { name: "Demonstration board" });
  await expect(board.getByRole("link", { name: "Watch" })).toHaveAttribute("href", `/live/${a}`);
  await checkScreen(home, "home");

  await rematch(black, white);
  await expect(board.getByText("White wins")).toBeVisible();
  await expect(board.getByRole("link", { name: "Replay" })).toHaveAttribute("href", `/replay/${a}`);
  await expect(home.getByRole("button", { name: /rematch/i })).toBeHidden();
  await expect(home).toHaveURL("/");
});

test("a spectator catches up along the chain, and can retry where it is broken", async ({ visitor }) => {
  const [white, black] = await friendGame(await visitor(), await visitor());
  const a = gameId(white);
  const spectator = await visitor();
  await spectator.goto(`/live/${a}`);
  await expect(stayBox(spectator)).toBeVisible();

  await spectator.context().setOffline(true);
  const b = await rematch(white, black);
  const c = await rematch(white, black);
  await spectator.context().setOffline(false);
  await expect(spectator).toHaveURL(watching(c));

  const link = `**/games/${b}/continuation`;
  const breakages = {
    missing: { status: 404, json: { error: { code: "game_not_found" } } },
    cyclic: { json: { sourceGameId: b, phase: "matched", serverNow: new Date().toISOString(), nextGameId: a } },
  };
  for (const [name, answer] of Object.entries(breakages)) {
    await test.step(`a ${name} link keeps the last result on show`, async () => {
      await spectator.route(link, (route) => route.fulfill(answer), { times: 1 });
      await spectator.goto(`/live/${a}`);
      await expect(spectator.getByText("The next game could not be opened.")).toBeVisible();
      await expect(spectator.getByRole("heading", { name: "Black wins" })).toBeVisible();
      await button(spectator, "Try again").click();
      await expect(spectator).toHaveURL(watching(c));
    });
  }

  await test.step("a passing failure is retried unasked", async () => {
    await spectator.route(link, (route) => route.abort(), { times: 2 });
    await spectator.goto(`/live/${a}`);
    await expect(spectator).toHaveURL(watching(c));
  });

  await test.step("a player's own browser takes no seat when it watches", async () => {
    await white.goto(watching(c));
    await expect(stayBox(white)).toBeVisible();
  });
});

test("a rematch counts down by the server's clock, and survives a lost answer", async ({ visitor, server }) => {
  server.skip(86_400);
  const [white, black] = await friendGame(await visitor(), await visitor());
  const a = gameId(white);
  await resign(black);
  await expect(white.getByRole("timer").filter({ hasText: /^1[0-5]s$/ })).toBeVisible();

  const requestIds: string[] = [];
  await white.route("**/rematch", async (route) => {
    if (route.request().method() !== "POST") return route.continue();
    const first = requestIds.push((route.request().postDataJSON() as { requestId: string }).requestId) === 1;
    const response = await route.fetch();
    return first ? route.abort() : route.fulfill({ response });
  });
  await button(white, "Rematch").click();
  await expect.poll(() => requestIds).toEqual([requestIds[0] ?? "", requestIds[0]]);

  await test.step("the board waits at the gate for the player who is away", async () => {
    await white.goto("about:blank");
    await button(black, "Accept").click();
    await expect(black.getByText("Waiting for your opponent", { exact: true })).toBeVisible();
    await expect(black.getByText(/Time to join: 1[0-5]s/)).toBeVisible();
    await white.goto(`${server.url}/live/${a}`);
    await seated(white, black);
  });

  await test.step("a player who comes back to the old game later is only offered the new one", async () => {
    server.skip(20);
    await white.goto(`/live/${a}`);
    await expect(white.getByRole("link", { name: "Go to the rematch" })).toBeVisible();
  });
});
