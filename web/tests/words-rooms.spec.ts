import { button } from "./support/chess";
import { bytesLoaded, checkScreen } from "./support/screens";
import { LAN_HOST, Server } from "./support/server";
import { expect, PHONE } from "./support/test";
import { Extra, heading, host, rename, roomId, rows, scan, test } from "./support/words";

test("the first load of Wordpairs is under 150 KB, all from this server", async ({ visitor, server }) => {
  const page = await visitor();
  const origins = new Set<string>();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await page.goto("/words");
  await host(page);
  await page.evaluate(() => document.fonts.ready);
  expect(await bytesLoaded(page)).toBeLessThan(150_000);
  expect([...origins]).toEqual([server.url]);
});

test("strangers meet through quick match and the list of open rooms", async ({ visitor }) => {
  const [first, second] = [await visitor(PHONE), await visitor()];
  await first.goto("/words");
  await expect(first.getByText("Nobody is waiting right now")).toBeVisible();
  await first.getByRole("button", { name: "Playing as" }).tap();
  await first.getByRole("radio", { name: "🐙" }).tap();
  await checkScreen(first, "words-profile");
  await button(first, "Save").tap();
  await button(first, "Quick match").tap();
  await expect(heading(first, "Get your friends in here!")).toBeVisible();
  await button(first, "Invite").tap();
  await expect(first.getByRole("dialog").getByRole("img", { name: "QR code" })).toBeInViewport();
  await button(first, "Close").tap();

  await second.goto("/words");
  await button(second, "Join them").click();
  await expect(rows(second, "Players")).toContainText(["🐙", ""]);
  await second.goBack();
  await second.getByRole("link", { name: "Back to your room" }).click();
  await button(second, "Leave the room").click();
  await expect(rows(first, "Players")).toHaveCount(1);
  await button(first, "Leave the room").tap();
  await expect(button(first, "Quick match")).toBeVisible();
});

test("a room of 25 fits a phone, and starts without the one who never gets ready", async ({ visitor, server }) => {
  const page = await visitor(PHONE);
  await page.goto("/words");
  const code = await host(page);
  await rename(page, "W".repeat(32));
  await Promise.all(Array.from({ length: 24 }, () => Extra.seat(server, code)));
  await expect(rows(page, "Players")).toHaveCount(25);
  await expect(button(page, "I’m ready")).toBeInViewport();
  await checkScreen(page, "words-crowd");
  server.skip(5);
  await expect(heading(page, "They started without you")).toBeVisible();
});

test("a room that is left with one player says that it has closed", async ({ visitor, server }) => {
  const page = await visitor();
  await page.goto("/words");
  const extra = await Extra.seat(server, await host(page));
  await button(page, "I’m ready").click();
  await expect(heading(page, "Thumbs at the ready!")).toBeVisible();
  await extra.send(`/rooms/${roomId(page)}/leave`);
  server.skip(10);
  await expect(heading(page, "This room has closed")).toBeVisible();
});

test("an unreachable server, a wrong code, a broken link and a stranger's room say what to do", async ({
  visitor,
  server,
}) => {
  const page = await visitor(PHONE);
  await page.route("**/auth/guest", (route) => route.abort(), { times: 1 });
  await page.goto("/words");
  await expect(page.getByText("Cannot reach the server.")).toBeVisible();
  await button(page, "Try again").tap();
  await page.getByLabel("Room code").fill("ZZZZ-ZZZZ");
  await button(page, "Join").tap();
  await expect(page.getByRole("alert")).toContainText("code");

  const room = await (await Extra.arrive(server)).send("/rooms");
  await page.goto(`/words/join/${room.invite!.slice(0, -6)}`);
  await expect(heading(page, "This invitation no longer works")).toBeVisible();
  await page.goto(`/words/room/${room.roomId}`);
  await expect(heading(page, "You are not in this room")).toBeVisible();
  await checkScreen(page, "words-outside");
  await page.getByLabel("Room code").fill(room.code!);
  await button(page, "Join").tap();
  await expect(rows(page, "Players")).toHaveCount(2);
});

test("with --lan, a phone scans the QR code and joins over plain HTTP", async ({ visitor }) => {
  const lan = await Server.start({ host: LAN_HOST, flags: ["--lan", LAN_HOST] });
  try {
    const laptop = await visitor({ baseURL: lan.url.replace(LAN_HOST, "localhost") });
    await laptop.goto("/words");
    await host(laptop);
    const link = await scan(laptop);
    expect(new URL(link).origin).toBe(lan.url);

    const phone = await visitor(PHONE);
    await phone.goto(link);
    expect(await phone.evaluate(() => isSecureContext)).toBe(false);
    await button(phone, "Join the game").tap();
    await button(phone, "I’m ready").tap();
    await expect(rows(laptop, "Players").nth(1).getByRole("img", { name: "ready" })).toBeVisible();

    const ownLink = await phone.getByLabel("Invitation link").inputValue();
    await button(phone, "Copy").tap();
    await expect(button(phone, "Copied")).toBeVisible();
    await phone.getByRole("button", { name: "Playing as" }).tap();
    await phone.getByLabel("Name", { exact: true }).clear();
    await phone.keyboard.press("ControlOrMeta+V");
    await expect(phone.getByLabel("Name", { exact: true })).toHaveValue(ownLink);
  } finally {
    await lan.stop();
  }
});
