import puppeteer from 'puppeteer-core';
import { expect, it } from 'vitest';
import { describeWith, programs } from '../machine.ts';
import { singleFile } from './browser.ts';

describeWith(['firefox'], 'the web app in Firefox', () => {
  it('plays from a file to a record, and verifies its replay', async () => {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: programs.firefox,
      extraPrefsFirefox: { 'network.dns.disabled': true },
      timeout: 120_000,
    });
    try {
      const page = await browser.newPage();
      const errors: unknown[] = [];
      page.on('pageerror', (error) => errors.push(error));
      await page.goto(`${singleFile}#/tetris`);
      await page.locator('::-p-text(START GAME)').click();
      while (!(await page.$('[data-screen=over]'))) await page.keyboard.press(' ');
      await page.waitForSelector('::-p-text(New record!)');
      const score = await page.$eval('[role=dialog] dd', (figure) => figure.textContent);
      await page.locator('::-p-text(Watch replay)').click();
      await page.waitForSelector(`::-p-text(Verified: ${score})`);
      expect(errors).toEqual([]);
    } finally {
      await browser.close();
    }
  });
});
