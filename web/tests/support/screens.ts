import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

const VIEWPORTS = {
  portrait: { width: 360, height: 740 },
  landscape: { width: 740, height: 360 },
  desktop: { width: 1280, height: 800 },
};

/** Axe is slow, so it sees each theme once: one on a phone and one on a desktop. */
const AUDITED = ["portrait-light", "desktop-dark"];

/**
 * Checks the screen as it stands: nothing sticks out sideways at any size, and axe finds nothing serious.
 * With SCREENSHOTS set to a directory, it also saves a picture of each size in each theme.
 */
export async function checkScreen(page: Page, name: string): Promise<void> {
  const original = page.viewportSize()!;
  const pictures = process.env.SCREENSHOTS;
  for (const [size, viewport] of Object.entries(VIEWPORTS)) {
    await page.setViewportSize(viewport);
    const width = () => page.evaluate(() => document.documentElement.scrollWidth);
    await expect.poll(width, `${name} fits ${size}`).toBeLessThanOrEqual(viewport.width);
    for (const colorScheme of ["light", "dark"] as const) {
      const variant = `${size}-${colorScheme}`;
      await page.emulateMedia({ colorScheme });
      if (pictures) await page.screenshot({ path: `${pictures}/${name}-${variant}.png`, fullPage: true });
      if (AUDITED.includes(variant)) expect(await seriousFindings(page), `${name}, ${variant}`).toEqual([]);
    }
  }
  await page.emulateMedia({ colorScheme: "light" });
  await page.setViewportSize(original);
}

async function seriousFindings(page: Page): Promise<string[]> {
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

/** The bytes that have crossed the network for this page so far. */
export function bytesLoaded(page: Page): Promise<number> {
  return page.evaluate(() =>
    performance
      .getEntries()
      .reduce((sum, entry) => sum + (entry instanceof PerformanceResourceTiming ? entry.transferSize : 0), 0),
  );
}
