import { type BrowserContext, type BrowserContextOptions, type Page, test as base, expect } from "@playwright/test";
import { Server } from "./server";

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

interface Fixtures {
  /** Opens a browser of its own, with its own cookies, as another person would. */
  visitor: (options?: BrowserContextOptions) => Promise<Page>;
  /** Until the test ends, makes every game of Dice Chess roll these in turn. A roll is three piece letters. */
  loadDice: (...rolls: string[]) => void;
}

/** All tests share one server. A test also fails if a page throws or breaks the Content-Security-Policy. */
export const test = base.extend<Fixtures, { server: Server }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern
    async ({}, use) => {
      const { REVANCHE_TEST_URL: url, REVANCHE_TEST_DATA_DIR: dataDir } = process.env;
      const server = url && dataDir ? new Server(url, dataDir) : await Server.start();
      await use(server);
      await server.stop();
    },
    { scope: "worker", timeout: 120_000 },
  ],

  loadDice: async ({ server }, use) => {
    const honest = server.sql("select pg_get_functiondef('chess.dice'::regproc)");
    await use((...rolls) => {
      const faces = rolls.map((roll) => `'{${[...roll].map((piece) => " PNBRQK".indexOf(piece)).join()}}'`);
      const loaded = `begin return (array[${faces.join()}])[roll_number % ${rolls.length} + 1]; end`;
      server.sql(honest.replace(/\$function\$.*/s, `$body$ ${loaded} $body$`));
    });
    server.sql(honest);
  },

  visitor: async ({ browser, server }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL: server.url, ...options });
      contexts.push(context);
      context.on("weberror", (thrown) => faults.push(thrown.error().stack ?? thrown.error().message));
      context.on("console", (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()));
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});
