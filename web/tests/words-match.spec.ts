import type { Page } from "@playwright/test";
import { button } from "./support/chess";
import { checkScreen } from "./support/screens";
import { expect, PHONE } from "./support/test";
import { answer, heading, host, MARKUP, rename, roomId, rows, solution, test } from "./support/words";

const CATEGORIES = ["Colors", "Year and Event", "Director and Movie", "Singer and Song", "Opposites"];

const categories = (page: Page) => page.getByRole("group", { name: "Categories" });
const background = (page: Page) => page.locator(".party").evaluate((stage) => getComputedStyle(stage).backgroundImage);

async function everyone(pages: Page[], step: (page: Page) => Promise<unknown>): Promise<void> {
  await Promise.all(pages.map(step));
}

test("three players and an observer go through a match and into the next", async ({ visitor, server }) => {
  test.slow();
  const [ann, bo, cy, olga] = [await visitor(), await visitor(PHONE), await visitor(PHONE), await visitor(PHONE)];
  const players = [ann, bo, cy];
  const all = [...players, olga];
  const solve = (page: Page) => answer(page, solution(server, roomId(page)).toUpperCase());

  await test.step("they come by the link and by the code, and the fourth watches", async () => {
    await everyone([ann, cy], (page) => page.goto("/words"));
    await rename(ann, "Ann", { listed: true });
    const code = await host(ann, { seats: 3 });
    await bo.goto(await ann.getByLabel("Invitation link").inputValue());
    await expect(heading(bo, "Ann invites you")).toBeVisible();
    await rename(bo, "Bo");
    await checkScreen(bo, "words-invitation");
    await button(bo, "Join the game").tap();
    await expect(rows(ann, "Players")).toHaveCount(2);
    await cy.getByLabel("Room code").fill(code.toLowerCase());
    await button(cy, "Join").tap();
    await expect(heading(cy, "Who’s ready?")).toBeVisible();
    await rename(cy, MARKUP, { listed: true });

    await olga.goto(await bo.getByLabel("Invitation link").inputValue());
    await button(olga, "Watch the game").tap();
    await expect(olga.getByText("Watching Bo")).toBeVisible();
    await everyone(all, (page) => expect(rows(page, "Players")).toContainText(["Ann", "Bo", MARKUP]));
    await expect(button(olga, "I’m ready")).toBeHidden();
  });

  await test.step("the last to get ready is hurried, and a countdown starts the match", async () => {
    await button(bo, "I’m ready").tap();
    await button(cy, "I’m ready").tap();
    await expect(ann.getByText("Get ready, or they start without you!")).toBeVisible();
    await checkScreen(ann, "words-lobby");
    await button(ann, "I’m ready").press("Enter");
    await everyone(all, (page) => expect(heading(page, "Thumbs at the ready!")).toBeVisible());
    await checkScreen(ann, "words-countdown");
    server.skip(10);
    await everyone(all, (page) => expect(heading(page, "Here we go!")).toBeVisible());
    const choosing = await Promise.all(all.map((page) => categories(page).isVisible()));
    const anchors = all.filter((_, index) => choosing[index]);
    expect(anchors).toHaveLength(1);
    await button(anchors[0]!, "Heroes and Villains").click();
  });

  await test.step("hints reach only those who have not solved, and whoever watches them", async () => {
    await expect(ann.getByLabel("Your answer")).toBeFocused();
    server.skip(3.2);
    await solve(ann);
    await expect(ann.getByText("You got it! +5 in 3.2s")).toBeVisible();
    await answer(bo, "my secret guess");
    await expect(bo.getByText("Not that one. Waiting for 1 player.")).toBeVisible();
    await expect(button(bo, "Send")).toBeDisabled();
    await expect(olga.getByText("Bo missed.")).toBeVisible();
    await expect(olga.getByLabel("Your answer")).toBeHidden();
    await cy.getByLabel("Your answer").fill("half typed");
    server.skip(17);
    await everyone([bo, cy, olga], (page) => expect(rows(page, "Hints")).toHaveCount(1));
    await expect(cy.getByLabel("Your answer")).toHaveValue("half typed");
    await expect(rows(ann, "Hints")).toHaveCount(0);
    await expect(rows(olga, "Scores").first()).toContainText(/Ann.*\+5/);
    await button(cy, "React with 🎉").tap();
    await expect(rows(olga, "Reactions")).toHaveText([`🎉 ${MARKUP}`]);
    await checkScreen(bo, "words-round");
  });

  await test.step("a reload and a lost connection both resume the round", async () => {
    await bo.reload();
    await expect(rows(bo, "Hints")).toHaveCount(1);
    await cy.context().setOffline(true);
    await expect(cy.getByText("Connection lost. Reconnecting…")).toBeVisible();
    await solve(bo);
    await expect(olga.getByText("Bo got it! +3")).toBeVisible();
    await cy.context().setOffline(false);
    await expect(rows(cy, "Scores").nth(1)).toContainText(/Bo.*\+3/);
    await solve(cy);
    await everyone(all, (page) => expect(heading(page, solution(server, roomId(ann))).first()).toBeVisible());
    await expect(heading(bo, "Ann is picking a category")).toBeVisible();
    await checkScreen(ann, "words-summary");
  });

  await test.step("the first solver picks each category, which brings its own background", async () => {
    const backgrounds = new Set([await background(olga)]);
    for (let round = 2; round <= 8; round++) {
      await button(ann, CATEGORIES[round % CATEGORIES.length]!).press("Enter");
      await expect(olga.getByText(`Round ${round} of 8`)).toBeVisible();
      backgrounds.add(await background(olga));
      const target = solution(server, roomId(ann));
      await answer(ann, target);
      await expect(ann.getByText("You got it!")).toBeVisible();
      await answer(bo, target);
      await expect(bo.getByText("You got it!")).toBeVisible();
      server.skip(1);
      await answer(cy, target);
    }
    expect(backgrounds.size).toBe(6);
  });

  await test.step("the standings rank by points, then by time", async () => {
    await expect(heading(ann, "You win!")).toBeVisible();
    await expect(heading(olga, "Ann wins!")).toBeVisible();
    await expect(rows(olga, "Standings")).toHaveText([/^1.*Ann.* 40$/, /^2.*Bo.* 38$/, /^3.*<img src.* 38$/]);
    await expect(ann.getByText("8 nominations left")).toBeVisible();
    await checkScreen(ann, "words-standings");
  });

  await test.step("playing again takes everyone, the observer too, into one new match", async () => {
    const finished = roomId(ann);
    await button(ann, "Play again").click();
    await expect(ann.getByText("Keeping a seat for")).toContainText("Bo");
    await expect(bo.getByText("The next room is open.")).toBeVisible();
    await everyone([bo, cy], (page) => button(page, "Play again").tap());
    await everyone(all, (page) => expect(rows(page, "Players")).toHaveCount(3));
    expect(new Set(all.map(roomId))).toEqual(new Set([roomId(ann)]));
    expect(roomId(ann)).not.toBe(finished);
    await everyone(players, (page) => button(page, "I’m ready").click());
    await expect(heading(olga, "Thumbs at the ready!")).toBeVisible();
    server.skip(10 + 20);
    await everyone(players, (page) => expect(page.getByLabel("Your answer")).toBeVisible());
    await expect(olga.getByText("Bo is thinking…")).toBeVisible();
  });

  await test.step("one who leaves is asked first, and finds the winners on the leaderboard", async () => {
    await button(cy, "Leave the room").tap();
    await button(cy, "Leave").tap();
    await expect(rows(ann, "Scores")).toHaveCount(2);
    await expect(cy.getByRole("listitem").filter({ hasText: "Ann" })).toContainText("1 win");
    await expect(cy.getByRole("listitem").filter({ hasText: MARKUP })).toContainText("38 points");
    await checkScreen(cy, "words-landing");
  });
});
