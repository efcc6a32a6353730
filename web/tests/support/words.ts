import { randomUUID } from "node:crypto";
import type { Page } from "@playwright/test";
import jsQR from "jsqr";
import type { Schemas } from "../../src/api/client";
import { button } from "./chess";
import type { Server } from "./server";
import { test as base, expect } from "./test";

export const MARKUP = "<img src=x onerror=alert(1)>";

/** The game clock stands still, so that no stage runs out while a screen is being checked. `skip` moves it. */
export const test = base.extend<{ stoppedClock: void }>({
  stoppedClock: [
    async ({ server }, use) => {
      server.stopClock();
      await use();
      server.startClock();
    },
    { auto: true },
  ],
});

export const heading = (page: Page, name: string | RegExp) => page.getByRole("heading", { name });
export const rows = (page: Page, list: string) => page.getByRole("list", { name: list }).getByRole("listitem");
export const roomId = (page: Page) => page.url().split("/").at(-1)!;

export async function rename(page: Page, alias: string, { listed = false } = {}): Promise<void> {
  await page.getByRole("button", { name: "Playing as" }).click();
  await page.getByLabel("Name", { exact: true }).fill(alias);
  await page.getByLabel("Show me on the leaderboard").setChecked(listed);
  await button(page, "Save").click();
  await expect(page.getByRole("button", { name: "Playing as" })).toContainText(alias);
}

/** Opens a room from the landing page, and gives its code as the lobby shows it. */
export async function host(page: Page, { seats = 25, discoverable = false } = {}): Promise<string> {
  await button(page, "Host a game").click();
  await page.getByRole("slider").fill(String(seats));
  await page.getByLabel("Let anyone find").setChecked(discoverable);
  await button(page, "Open the room").click();
  return page.locator(".room-code").innerText();
}

/** Reads the QR code off the screen, as a phone's camera would. */
export async function scan(page: Page): Promise<string> {
  const picture = await page.getByRole("img", { name: "QR code" }).screenshot();
  const { pixels, width, height } = await page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d")!;
    canvas.drawImage(image, 0, 0);
    return { pixels: canvas.getImageData(0, 0, width, height).data, width, height };
  }, Uint8Array.from(picture));
  return jsQR(pixels, width, height)!.data;
}

/** The answer to the running round, which no player's view holds. */
export function solution(server: Server, room: string): string {
  return server.sql(`select (m.puzzle).answer from match.matches m where room_id = '${room}'`);
}

/** Types an answer, once the stage takes one, and sends it with the keyboard. */
export async function answer(page: Page, text: string): Promise<void> {
  await expect(button(page, "Send")).toBeEnabled();
  await page.getByLabel("Your answer").fill(text);
  await page.keyboard.press("Enter");
}

/** A guest without a browser, to make up the numbers. */
export class Extra {
  private constructor(
    private readonly server: Server,
    private readonly cookie: string,
    readonly id: string,
  ) {}

  static async arrive(server: Server): Promise<Extra> {
    const response = await post(server, "/auth/guest", "");
    const { id } = (await response.json()) as Schemas["Profile"];
    return new Extra(server, response.headers.getSetCookie()[0]!.split(";")[0]!, id);
  }

  async send<Answer = Schemas["RoomView"]>(path: string, body: object = {}): Promise<Answer> {
    const response = await post(this.server, `/wordpairs${path}`, this.cookie, { commandId: randomUUID(), ...body });
    return (await response.json()) as Answer;
  }

  /** Takes a seat in a room and gets ready. */
  static async seat(server: Server, code: string): Promise<Extra> {
    const extra = await Extra.arrive(server);
    const { roomId } = await extra.send("/join", { code });
    await extra.send(`/rooms/${roomId}/ready`, { ready: true });
    return extra;
  }
}

async function post(server: Server, path: string, cookie: string, body?: object): Promise<Response> {
  const headers = { Cookie: cookie, Origin: server.url, "X-DiceChess-CSRF": "1", "Content-Type": "application/json" };
  const response = await fetch(server.url + path, { method: "POST", headers, body: JSON.stringify(body) });
  expect(response.status, path).toBe(200);
  return response;
}
