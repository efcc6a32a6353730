import type { Page } from "@playwright/test";
import { signIn } from "./support/account";
import { button, gameId, playAnyTurn, resign, seated, whoMoves } from "./support/chess";
import { checkScreen } from "./support/screens";
import { expect, PHONE, test } from "./support/test";

const MARKUP = "<img src=x onerror=alert(1)>";

async function challenge(sender: Page, nickname: string): Promise<void> {
  await button(sender, "Challenge a player").click();
  await sender.getByLabel("Their nickname").fill(nickname);
  await button(sender, "Send the challenge").click();
}

test("a newcomer plays the bot, and finds the game again later", async ({ visitor, loadDice }) => {
  loadDice("NKK");
  const page = await visitor(PHONE);
  await page.goto("/");
  await page.getByRole("link", { name: /Play a friend or the bot/ }).tap();
  await button(page, "Play the bot").tap();
  await playAnyTurn(await whoMoves(page));
  await whoMoves(page);
  const id = gameId(page);

  await page.getByRole("link", { name: "Dice Chess" }).tap();
  await page.getByRole("link", { name: /In play/ }).tap();
  await resign(page);
  await button(page, "Play the bot again").tap();
  await expect(page).not.toHaveURL(new RegExp(id));
  await expect(button(page, "Offer a draw")).toBeEnabled();
  await page.goto("/play");
  await expect(page.getByRole("link", { name: /You lost/ })).toHaveAttribute("href", `/replay/${id}`);
  await checkScreen(page, "play");
});

test("a seek can be withdrawn, accepted from the list, or met by the same search", async ({ visitor }) => {
  const [seeker, other] = [await visitor(), await visitor()];
  const seek = async () => {
    await Promise.all([seeker.goto("/play"), other.goto("/play")]);
    await button(seeker, "Find an opponent").click();
    await expect(button(other, "Play")).toBeVisible();
  };

  await seek();
  await button(seeker, "Cancel").click();
  await expect(other.getByText("Nobody is waiting")).toBeVisible();

  for (const way of ["Play", "Find an opponent"]) {
    await seek();
    await button(other, way).click();
    await seated(seeker, other);
    expect(gameId(seeker)).toBe(gameId(other));
  }
});

test("a challenge reaches its player on any page, and a nickname stays text", async ({ visitor, server }) => {
  const sender = await signIn(await visitor(), server, "Challenger");
  const recipient = await signIn(await visitor(PHONE), server, "Recipient");
  const inbox = (page: Page) => page.getByRole("region", { name: "Challenges" });

  await button(sender, "Account: Challenger").click();
  await sender.getByLabel("Nickname").fill(MARKUP);
  await button(sender, "Save").click();
  await expect(button(sender, "Save")).toBeDisabled();
  await checkScreen(sender, "account");
  await sender.goto("/play");
  await sender.getByLabel("Rated").check();

  await challenge(sender, "Nobody");
  await expect(sender.getByRole("dialog").getByRole("alert")).toBeVisible();
  await sender.keyboard.press("Escape");

  await challenge(sender, "recipient");
  await expect(inbox(recipient)).toContainText(`${MARKUP} challenges you`);
  await checkScreen(recipient, "challenge");
  await button(recipient, "Decline").click();
  await expect(inbox(sender)).toContainText("Declined");
  await sender.keyboard.press("Escape");

  await challenge(sender, "Recipient");
  await button(recipient, "Accept").click();
  await seated(sender, recipient);
  await expect(recipient.getByText(MARKUP, { exact: true })).toBeVisible();
  await resign(sender);
  await expect(recipient.getByTitle("Rating after this game")).toHaveText(/^1\d{3} \(\+\d+\)$/);

  await recipient.goto("/play");
  await expect(recipient.getByRole("link", { name: /You won/ })).toContainText(`vs ${MARKUP}`);
  await button(recipient, "Account: Recipient").click();
  await button(recipient, "Sign out").click();
  await expect(button(recipient, "Sign in")).toBeVisible();
});
