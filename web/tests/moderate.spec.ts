import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import type { Schemas } from "../src/api/client";
import { signIn } from "./support/account";
import { button } from "./support/chess";
import { checkScreen } from "./support/screens";
import type { Server } from "./support/server";
import { expect, PHONE } from "./support/test";
import { answer, Extra, heading, host, MARKUP, rename, roomId, rows, test } from "./support/words";

const HEADER = "category,prompt,answer,alternatives,hint1,hint2,hint3";

const card = (page: Page, name: string) => page.getByRole("article", { name, exact: true });
const section = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).click();

async function moderate(page: Page, server: Server, nickname: string, role: string): Promise<Page> {
  await signIn(page, server, nickname, role);
  await page.goto("/moderate");
  return page;
}

/** Opens the landing page as a new guest, and gives their profile id. */
async function arrive(page: Page): Promise<string> {
  const admitted = page.waitForResponse("**/auth/guest");
  await page.goto("/words");
  return ((await (await admitted).json()) as Schemas["Profile"]).id;
}

async function fill(scope: Locator | Page, fields: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(fields)) {
    await scope.getByLabel(new RegExp(`^${label}`)).fill(value);
  }
}

async function decide(subject: Locator | Page, step: string, fields: Record<string, string>): Promise<void> {
  await subject.getByRole("button", { name: step }).click();
  const form = subject.getByRole("form", { name: step });
  await fill(form, fields);
  await form.getByRole("button", { name: step }).click();
}

test("a nominated word goes through review and comes up in a match, as text", async ({ visitor, server }) => {
  const player = await visitor(PHONE);
  const moderator = await moderate(await visitor(), server, "Mona", "moderator");
  const subject = card(moderator, MARKUP);

  await test.step("the tenth nomination sends it to review", async () => {
    const others = await Promise.all(Array.from({ length: 9 }, () => Extra.arrive(server)));
    const ids = [await arrive(player), ...others.map(({ id }) => id)];
    server.sql(`insert into match.unhinted_rounds
      select id, gen_random_uuid(), core.now() from unnest('{${ids.join()}}'::uuid[]) id`);
    for (const other of others) await other.send("/nominations", { word: MARKUP });
    await player.getByRole("link", { name: "Nominate and suggest" }).tap();
    await player.getByLabel("Word", { exact: true }).fill(MARKUP);
    await button(player, "Nominate").tap();
    await expect(card(player, MARKUP)).toContainText("Waiting for review");
    await expect(player.getByText("0 nominations left")).toBeVisible();
  });

  await test.step("a moderator approves it, writes its pair and activates it", async () => {
    await moderator.reload();
    await decide(subject, "Approve", { Reason: "A classic" });
    await decide(subject, "Write the pairs", {
      Category: "<b>Web</b>",
      Prompt: "<script>alert(2)</script>",
      "Hint 1": "<i>A tag</i>",
      "Hint 2": "It shows a picture",
      "Hint 3": `It is ${MARKUP}`,
      Reason: "Written",
    });
    await expect(subject.getByRole("alert")).toContainText("Hint 3 contains the answer");
    await checkScreen(moderator, "moderate-queue");
    await fill(subject, { "Hint 3": "Its source is broken" });
    await moderator.keyboard.press("Enter");
    await expect(subject.getByRole("status")).toHaveText("Written, not yet playable");
    await decide(subject, "Activate", { Reason: "Checked" });
    await expect(subject.getByRole("status")).toHaveText("Playable");
    await subject.getByRole("link", { name: "History" }).click();
    await expect(rows(moderator, "Audit")).toContainText(["Checked", "Written", "A classic", "collecting → pending"]);
    await checkScreen(moderator, "moderate-audit");
  });

  await test.step("a player is asked it, and answers it", async () => {
    await player.getByRole("link", { name: "Back to Wordpairs" }).tap();
    const rival = await Extra.seat(server, await host(player));
    const room = `/rooms/${roomId(player)}`;
    await button(player, "I’m ready").tap();
    await expect(heading(player, "Thumbs at the ready!")).toBeVisible();
    server.skip(10);
    await expect(heading(player, "Here we go!")).toBeVisible();
    const { match } = await rival.send(`${room}/reactions`, { emoji: "👀" });
    const categoryId = match!.categories.find(({ name }) => name === "<b>Web</b>")!.id;
    if (match!.chooserId === rival.id) await rival.send(`${room}/category`, { categoryId });
    else await button(player, "<b>Web</b>").tap();

    await expect(heading(player, "<script>alert(2)</script>")).toBeVisible();
    server.skip(20);
    await expect(rows(player, "Hints")).toContainText(["<i>A tag</i>"]);
    await answer(player, MARKUP);
    await expect(player.getByText("You got it! +3")).toBeVisible();
    await rival.send(`${room}/leave`);
    await expect(heading(player, MARKUP)).toBeVisible();
  });
});

test("a rejected suggestion is appealed, and a senior moderator overturns it", async ({ visitor, server }) => {
  const champion = await visitor(PHONE);
  const id = await arrive(champion);
  server.sql(`insert into match.records (profile_id, matches, wins, listed) values ('${id}', 10, 10, false)`);
  await champion.getByRole("link", { name: "Nominate and suggest" }).tap();
  await champion.getByLabel("Category").fill("Capitals");
  const pairs = { First: ["Peru", "Lima"], Second: ["Kenya", "Nairobi"], Third: ["Nepal", "Kathmandu"] } as const;
  for (const [place, [Prompt, Answer]] of Object.entries(pairs)) {
    await fill(champion.getByRole("group", { name: `${place} pair` }), { Prompt, Answer });
  }
  await checkScreen(champion, "words-contribute");
  await button(champion, "Send to the moderators").tap();
  await expect(champion.getByText("Your suggestion is with the moderators.")).toBeVisible();

  const moderator = await moderate(await visitor(), server, "Milo", "moderator");
  await decide(card(moderator, "Capitals"), "Reject", { Reason: "Too dry" });
  await expect(card(moderator, "Capitals").getByRole("status")).toHaveText("Rejected");
  await champion.reload();
  await expect(card(champion, "Capitals")).toContainText("Too dry");
  await decide(card(champion, "Capitals"), "Appeal", { Reason: "Quiz nights love it" });
  await expect(card(champion, "Capitals").getByRole("status")).toHaveText("Under appeal");

  await section(moderator, "Appeals");
  await expect(card(moderator, "Capitals")).toContainText("Quiz nights love it");
  await expect(button(moderator, "Overturn")).toBeHidden();
  const senior = await moderate(await visitor(PHONE), server, "Sena", "senior-moderator");
  await section(senior, "Appeals");
  await decide(card(senior, "Capitals"), "Overturn", { Reason: "Fair point" });
  await button(senior, "Write the pairs").tap();
  await expect(senior.getByRole("group", { name: "Pair 3" }).getByLabel(/^Answer/)).toHaveValue("Kathmandu");
});

test("a file is checked before it is imported, and its pairs can be edited and exported", async ({
  visitor,
  server,
}) => {
  const page = await moderate(await visitor(), server, "Ida", "moderator");
  const choose = (...lines: string[]) =>
    page
      .getByLabel("Choose a CSV file")
      .setInputFiles({ name: "young.csv", mimeType: "text/csv", buffer: Buffer.from([HEADER, ...lines].join("\n")) });
  const swan = "Young Animals,Swan,Cygnet,,Grey at first,The ugly duckling,Sounds like a ring";

  await section(page, "Import and export");
  await choose(swan, "Young Animals,Hare,,,a,b,c");
  await expect(rows(page, "Problems")).toHaveText([/^Row 3.*answer/]);
  await choose(swan, "Young Animals,Hare,Leveret,,Born furry,Rare word,Starts like lever");
  await expect(page.getByText("New categories: Young Animals")).toBeVisible();
  expect(server.sql("select count(*) from content.categories where name = 'Young Animals'")).toBe("0");
  await checkScreen(page, "moderate-import");
  await button(page, "Import 2 pairs").click();
  await expect(page.getByText("Imported.")).toBeVisible();

  await section(page, "Pairs");
  await page.getByLabel("In category").selectOption("Young Animals");
  await expect(page.getByRole("article")).toHaveCount(2);
  await decide(card(page, "Swan"), "Edit", { "Other accepted": "Swanling\nBaby swan", Reason: "Kinder" });
  await expect(card(page, "Swan")).toContainText("or Swanling · Baby swan");
  await decide(card(page, "Hare"), "Retire", { Reason: "Too hard" });
  await expect(card(page, "Hare").getByRole("button", { name: "Restore" })).toBeVisible();
  const hints = { "Hint 1": "It hops", "Hint 2": "In a pouch", "Hint 3": "One of the Friends" };
  await decide(page, "Add a pair", {
    Category: "Young Animals",
    Prompt: "Kangaroo",
    Answer: "Joey",
    ...hints,
    Reason: "New",
  });
  await expect(card(page, "Kangaroo")).toBeVisible();
  await checkScreen(page, "moderate-pairs");

  await section(page, "Import and export");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download the catalog" }).click();
  const exported = await readFile(await (await download).path(), "utf8");
  expect(exported).toContain("Swan,Cygnet,Swanling|Baby swan");
  expect(exported).not.toContain("Leveret");

  await section(page, "Categories");
  await decide(card(page, "Young Animals"), "Retire", { Reason: "Seasonal" });
  await expect(card(page, "Young Animals").getByRole("status")).toContainText("Retired");
  await checkScreen(page, "moderate-categories");
});

test("an edit that another moderator has overtaken is refused, and not lost", async ({ visitor, server }) => {
  const slow = await moderate(await visitor(), server, "Sid", "moderator");
  const quick = await slow.context().newPage();
  for (const page of [slow, quick]) {
    await page.goto("/moderate/pairs");
    await page.getByLabel("Search prompts").fill("sauron");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("article")).toHaveCount(1);
  }
  await decide(card(quick, "Frodo Baggins"), "Edit", { "Other accepted": "Annatar", Reason: "First" });
  await expect(card(quick, "Frodo Baggins")).toContainText("or Annatar");
  await decide(card(slow, "Frodo Baggins"), "Edit", { "Other accepted": "Mairon", Reason: "Second" });
  await expect(slow.getByRole("alert")).toBeVisible();
  await expect(slow.getByLabel("Other accepted")).toHaveValue("Mairon");
  await button(slow, "Cancel").click();
  await expect(card(slow, "Frodo Baggins")).toContainText("or Annatar");
});

test("a moderator resets an offensive name, on pages that others are kept from", async ({ visitor, server }) => {
  const guest = await visitor();
  await guest.goto("/words");
  await rename(guest, "Very Rude Name");
  await host(guest);

  const page = await visitor();
  await page.goto("/moderate");
  await expect(heading(page, "This is for moderators")).toBeVisible();
  await moderate(page, server, "Rex", "moderator");
  await section(page, "Players");
  await page.getByLabel("Alias, nickname").fill("rude");
  await button(page, "Search").click();
  await expect(heading(page, "Very Rude Name")).toBeVisible();
  await checkScreen(page, "moderate-players");
  await decide(page, "Reset names", { Reason: "Offensive" });
  await expect(heading(page, "Very Rude Name")).toBeHidden();
  await expect(rows(guest, "Players")).not.toContainText(["Very Rude Name"]);
});
