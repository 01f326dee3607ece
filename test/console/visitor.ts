import { readFile } from 'node:fs/promises';
import axe from 'axe-core';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import type { Cairn } from '../support/cairn.js';
import { launchChromium } from './chromium.js';

export const PHONE = { viewport: { width: 390, height: 844 } };

/** The browser may have to be downloaded first. */
const LAUNCH_LIMIT_MS = 900_000;

const audit = (
  options: axe.RunOptions,
) => `axe.run(${JSON.stringify({ ...options, resultTypes: ['violations'] })}).then(({ violations }) => violations
  .filter(({ impact }) => impact === 'serious' || impact === 'critical')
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

  /** For a test that provokes an error, which the browser then logs. */
  excuse(pattern: RegExp) {
    this.faults = this.faults.filter((fault) => !pattern.test(fault));
  }

  /** Checks the view with axe in both themes, and that it fits the screen's width. */
  async audit() {
    if (await this.page.evaluate('!window.axe')) await this.page.evaluate(axe.source);
    // Only the colours differ between the themes.
    await this.page.emulateMedia({ colorScheme: 'dark' });
    expect(await this.page.evaluate(audit({ runOnly: ['color-contrast', 'link-in-text-block'] }))).toEqual(
      [],
    );
    await this.page.emulateMedia({ colorScheme: 'light' });
    expect(await this.page.evaluate(audit({}))).toEqual([]);
    expect(await this.page.evaluate('document.documentElement.scrollWidth - innerWidth')).toBe(0);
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
