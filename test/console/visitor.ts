import { readFile } from 'node:fs/promises';
import axe from 'axe-core';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import type { Cairn } from '../support/cairn.js';
import { launchChromium } from './chromium.js';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

/** The browser may have to be downloaded first. */
const LAUNCH_LIMIT_MS = 900_000;

const audit = (
  options: axe.RunOptions,
) => `axe.run(${JSON.stringify({ ...options, resultTypes: ['violations'] })}).then(({ violations }) => violations
  .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => [id, html, failureSummary].join(' '))))`;

/** Someone at the console. Any error, policy violation or request to another host fails their test. */
class Visitor {
  faults: string[] = [];

  constructor(readonly page: Page) {}

  button = (name: string | RegExp) => this.page.getByRole('button', { name, exact: true });
  link = (name: string | RegExp) => this.page.getByRole('link', { name, exact: true });
  heading = (name: string | RegExp) => this.page.getByRole('heading', { name, exact: true });

  get messageBox() {
    return this.page.getByLabel('Message', { exact: true });
  }

  /** The id at the end of the address. */
  get id() {
    return this.page.url().split('/').at(-1) ?? '';
  }

  async say(text: string) {
    await this.messageBox.fill(text);
    await this.page.getByRole('button', { name: 'Send', disabled: false }).waitFor();
    await this.messageBox.press('Enter');
  }

  seesStatus(label: string) {
    return this.page.getByRole('status', { name: 'Status' }).getByText(label).waitFor();
  }

  messages() {
    return this.page.getByRole('log').locator('p').allTextContents();
  }

  async download(link: Locator) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), link.click()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  async drop(on: Locator, name: string, bytes: Buffer) {
    const dataTransfer = await this.page.evaluateHandle(
      `((transfer) => (transfer.items.add(new File([new Uint8Array([${bytes.join()}])], '${name}')), transfer))(new DataTransfer())`,
    );
    await on.dispatchEvent('drop', { dataTransfer });
  }

  /** Two clicks with no render between them, which no `disabled` can come between. */
  clickTwiceAtOnce(button: Locator) {
    return button.evaluate((element: { click: () => void }) => {
      element.click();
      element.click();
    });
  }

  /** Whether it is on screen, with nothing over it. */
  isInView(target: Locator) {
    return target.evaluate((element) => {
      const { x, y, width, height }: Record<'x' | 'y' | 'width' | 'height', number> =
        element.getBoundingClientRect();
      return element.contains(element.ownerDocument.elementFromPoint(x + width / 2, y + height / 2));
    });
  }

  /** For a test that provokes an error, which the browser then logs. */
  excuse(pattern: RegExp) {
    this.faults = this.faults.filter((fault) => !pattern.test(fault));
  }

  /** Checks the view with axe in both themes, and that it fits the screen's width. */
  async audit(frame = this.page.mainFrame()) {
    if (await frame.evaluate('!window.axe')) await frame.evaluate(axe.source);
    // Only the colours differ between the themes.
    await this.page.emulateMedia({ colorScheme: 'dark' });
    expect(await frame.evaluate(audit({ runOnly: ['color-contrast', 'link-in-text-block'] }))).toEqual([]);
    await this.page.emulateMedia({ colorScheme: 'light' });
    expect(await frame.evaluate(audit({}))).toEqual([]);
    expect(await frame.evaluate('document.documentElement.scrollWidth - innerWidth')).toBe(0);
  }
}

/** One browser for a file's tests, and a fresh profile for each visit. */
export function useBrowser() {
  let browser: Browser | undefined;
  beforeAll(async () => {
    browser = await launchChromium();
  }, LAUNCH_LIMIT_MS);
  afterAll(() => browser?.close());

  return async (cairn: Cairn, path = '/', options: BrowserContextOptions = {}) => {
    const context = await browser!.newContext({
      viewport: { width: 1360, height: 860 },
      reducedMotion: 'reduce',
      ...options,
    });
    // A guard against a hang. It measures nothing.
    context.setDefaultTimeout(60_000);
    await context.addInitScript(
      `addEventListener('securitypolicyviolation', (event) => console.error(event.violatedDirective, event.blockedURI))`,
    );
    const page = await context.newPage();
    const visitor = new Visitor(page);
    page.on('console', (message) => message.type() === 'error' && visitor.faults.push(message.text()));
    page.on('pageerror', (error) => visitor.faults.push(String(error)));
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== cairn.url) visitor.faults.push(`Asked for ${request.url()}`);
    });
    onTestFinished(async () => {
      await context.close();
      expect(visitor.faults).toEqual([]);
    });
    await page.goto(cairn.url + path);
    return visitor;
  };
}
