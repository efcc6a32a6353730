import { button, friendGame, gameId, invite, rematch, seated } from "./support/chess";
import { bytesLoaded, checkScreen } from "./support/screens";
import { LAN_HOST, Server } from "./support/server";
import { expect, PHONE, test } from "./support/test";

const FIRST_LOAD_BYTES = 150_000;

test("a first load is under 150 KB, and takes nothing from another host", async ({ visitor, server }) => {
  const link = await invite(await visitor());
  for (const [address, sign] of [
    ["/", "First place is free"],
    ["/play", "How to play"],
    [link, "Offer a draw"],
  ] as const) {
    const page = await visitor();
    const origins = new Set<string>();
    page.on("request", (request) => origins.add(new URL(request.url()).origin));
    await page.goto(address);
    await page.getByText(sign).first().waitFor();
    await page.evaluate(() => document.fonts.ready);
    expect(await bytesLoaded(page), address).toBeLessThan(FIRST_LOAD_BYTES);
    expect([...origins]).toEqual([server.url]);
  }
});

test("pages carry a strict policy, and assets are compressed and cached for good", async ({ request, server }) => {
  const page = await request.get(`${server.url}/play`);
  expect(page.headers()["content-security-policy"]).toMatch(/^default-src 'self';(?!.*unsafe)/);
  expect(page.headers()["cache-control"]).toBe("no-cache");

  const script = server.url + /\/assets\/[^"]+\.js/.exec(await page.text())![0];
  const encodings = { "gzip, br": "br", "gzip, br;q=0": "gzip", identity: undefined };
  for (const [accepted, encoding] of Object.entries(encodings)) {
    const headers = (await request.get(script, { headers: { "Accept-Encoding": accepted } })).headers();
    expect(headers["content-encoding"]).toBe(encoding);
    expect(headers).toMatchObject({ "content-type": "text/javascript", "cache-control": /immutable/ });
  }
  for (const path of ["/assets/gone.js", "/assets/..%2F..%2Fpackage.json", "/nowhere"]) {
    expect((await request.get(server.url + path)).status(), path).toBe(404);
  }
});

test("a wrong address, game or seat link says what to do", async ({ visitor }) => {
  const page = await visitor();
  expect((await page.goto("/nowhere"))!.status()).toBe(404);
  await expect(page.getByRole("link", { name: "Go to the front page" })).toBeVisible();
  await checkScreen(page, "not-found");
  for (const path of ["/live/nonsense", "/replay/00000000-0000-4000-8000-000000000000"]) {
    await page.goto(path);
    await expect(page.getByRole("heading", { name: "There is no such game" })).toBeVisible();
  }

  const host = await visitor();
  const link = await invite(host);
  await page.goto(link.slice(0, -4));
  await page.getByRole("link", { name: "Watch the game" }).click();
  await expect(page.getByText("Waiting for the players")).toBeVisible();
  await checkScreen(page, "gate");
  await page.goto(link);
  await seated(host, page);
});

test("a list that cannot be loaded offers a retry", async ({ visitor }) => {
  const page = await visitor();
  await page.route("**/leaderboard*", (route) => route.abort(), { times: 1 });
  await page.goto("/");
  await expect(page.getByText("Cannot reach the server.")).toBeVisible();
  await button(page, "Try again").click();
  await expect(page.getByText("Cannot reach the server.")).toBeHidden();
});

test("a chosen theme overrides the device's, and is kept", async ({ visitor }) => {
  const page = await visitor({ colorScheme: "light" });
  await page.goto("/");
  await button(page, "Use the dark theme").click();
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(21, 22, 26)");
});

test("two tabs of one browser can play each other", async ({ visitor }) => {
  const tab = await visitor();
  const [white, black] = await friendGame(tab, await tab.context().newPage());
  await rematch(white, black);
});

test("with --lan, a phone joins over plain HTTP and everything works there", async ({ visitor }) => {
  const lan = await Server.start({ host: LAN_HOST, flags: ["--lan", LAN_HOST] });
  try {
    const laptop = await visitor({ baseURL: lan.url.replace(LAN_HOST, "localhost") });
    const phone = await visitor({ ...PHONE, baseURL: lan.url });
    const link = await invite(laptop);
    expect(new URL(link).origin).toBe(lan.url);
    await checkScreen(laptop, "invitation");
    await phone.goto(link);
    expect(await phone.evaluate(() => isSecureContext)).toBe(false);
    await seated(laptop, phone);
    const first = gameId(phone);
    await rematch(phone, laptop);
    await phone.goto(`/replay/${first}`);
    await expect(button(phone, "Dice verified")).toBeVisible();

    const copied = await invite(phone);
    await button(phone, "Copy").tap();
    await phone.goto("/play");
    await phone.getByRole("button", { name: "Custom" }).tap();
    const pasted = phone.evaluate(
      () =>
        new Promise((resolve) => addEventListener("paste", (event) => resolve(event.clipboardData!.getData("text")))),
    );
    await phone.getByLabel("Minutes a side").press("ControlOrMeta+V");
    expect(await pasted).toBe(copied);
  } finally {
    await lan.stop();
  }
});
