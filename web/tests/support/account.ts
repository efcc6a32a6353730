import { expect, type Page } from "@playwright/test";
import type { Server } from "./server";

/** Makes an account and signs `page` in to it. */
export async function signIn(page: Page, server: Server, nickname: string, role?: string): Promise<Page> {
  await page.goto(server.signInLink(nickname, role));
  await expect(page.getByRole("button", { name: `Account: ${nickname}` })).toBeVisible();
  return page;
}
