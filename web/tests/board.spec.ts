import type { Page } from "@playwright/test";
import { button, expectMovable, expectPiece, friendGame, play, square } from "./support/chess";
import { checkScreen } from "./support/screens";
import { expect, PHONE, test } from "./support/test";

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

async function dragByFinger(page: Page, from: string, to: string): Promise<void> {
  const screen = await page.context().newCDPSession(page);
  for (const [type, name] of [
    ["touchStart", from],
    ["touchMove", to],
  ] as const) {
    const { x, y, width } = (await square(page, name).boundingBox())!;
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + width / 2, y: y + width / 2 }] });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a game is played to the king's capture by mouse, touch and keyboard", async ({ visitor, server, loadDice }) => {
  loadDice("PPP", "PPP", "PNB", "RKK", "KRP", "NNN", "PQQ");
  const [white, black] = await friendGame(await visitor(PHONE), await visitor(PHONE));

  await test.step("a drag, a move taken back, and a tree too large to come with the roll", async () => {
    await play(white, "a2a4");
    await button(white, "Take back the last move").click();
    await expectPiece(white, "a2", "white pawn, can move");
    await square(white, "e2").dragTo(square(white, "e5"));
    await expectPiece(white, "e2", "white pawn");
    await square(white, "e2").dragTo(square(white, "e4"));
    await expectMovable(white, "e4");
    await play(white, "e4e5", "g2g3");
  });

  await test.step("taps and a finger's drag", async () => {
    await expectMovable(black, "d7");
    for (const name of ["d7", "d5", "h7", "h5"]) await square(black, name).tap();
    await expectMovable(black, "h5");
    await dragByFinger(black, "h5", "h4");
  });

  await test.step("en passant by keyboard", async () => {
    await expectMovable(white, "e5");
    await square(white, "e4").focus();
    await press(white, "ArrowUp", "Enter", "ArrowUp", "ArrowLeft", "Space");
    await expectPiece(white, "d6", "white pawn");
    await expect(square(white, "d5")).toHaveAccessibleName("d5");
    await square(white, "g1").click();
    await checkScreen(white, "playing");
    await square(white, "f3").click();
    await play(white, "f1g2");
  });

  await play(black, "h8h6", "e8d7", "d7e8");
  await play(white, "e1g1");
  await expectPiece(white, "f1", "white rook");
  await play(white, "d6c7");
  await play(black, "g8f6", "f6g8", "g8f6");

  await test.step("a promoted queen takes the king, and the rematch does not wait for the animation", async () => {
    await play(white, "c7d8");
    await checkScreen(white, "promotion");
    await button(white, "queen").click();
    await black.clock.install();
    await black.clock.pauseAt(Date.now() + 1000);
    await play(white, "d8e8");
    await expect
      .poll(
        () =>
          black.clock.runFor(20).then(() =>
            button(black, "Rematch")
              .isEnabled({ timeout: 100 })
              .catch(() => false),
          ),
        { intervals: [100] },
      )
      .toBe(true);
    await expectPiece(black, "e8", "black king");
    await black.clock.resume();
    await expectPiece(black, "e8", "white queen");
    await expect(black.getByRole("heading", { name: "You lost" })).toBeVisible();
    await checkScreen(white, "result");
  });

  await test.step("the replay finds these dice loaded, and the front page shows the game", async () => {
    server.skip(3600);
    await white.getByRole("link", { name: "Replay" }).click();
    await button(white, "Dice do not match").click();
    await expect(white.getByText(/The roll of turn \d is not what the seeds give/)).toBeVisible();
    await checkScreen(white, "dice-check");
    const replay = new URL(white.url()).pathname;
    await black.goto("/");
    await expect(black.getByRole("link", { name: "Replay" })).toHaveAttribute("href", replay);
  });
});

test("a draw offer rides on a turn, and can be declined or accepted", async ({ visitor, server, loadDice }) => {
  loadDice("NKK");
  const [white, black] = await friendGame(await visitor(), await visitor());
  const offer = async (player: Page, move: string) => {
    await button(player, "Offer a draw").click();
    await expect(player.getByText("Your offer goes out")).toBeVisible();
    await play(player, move);
  };

  await offer(white, "g1f3");
  await button(black, "Play on").click();
  await expect(white.getByText("Black declined the draw.")).toBeVisible();
  await button(white, "Offer a draw").click();
  await expect(white.getByText("You cannot offer a draw now")).toBeVisible();

  await offer(black, "g8f6");
  await expect(button(white, "Accept the draw")).toBeVisible();
  await checkScreen(white, "draw-offer");
  await button(white, "Accept the draw").click();
  await expect(black.getByRole("heading", { name: "Draw", exact: true })).toBeVisible();

  server.skip(16);
  await black.reload();
  await expect(black.getByText("The time for a rematch has passed.")).toBeVisible();
});

test("after an outage the board waits for both players, and then plays on", async ({ visitor, server, loadDice }) => {
  loadDice("NKK");
  const [white, black] = await friendGame(await visitor(), await visitor());
  await expectMovable(white, "g1");
  const address = black.url();
  await black.goto("about:blank");
  server.sql(`select pg_terminate_backend(pid) from pg_stat_activity
    where datname = current_database() and pid <> pg_backend_pid()`);
  await expect(white.getByText("the clocks are stopped until both players are back")).toBeVisible();

  await black.goto(address);
  await play(white, "g1f3");
  await expectPiece(black, "f3", "white knight");
});
