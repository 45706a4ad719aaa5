import type { Page } from '@playwright/test';
import { DEMO_PASSWORD } from '../../composition/demo-accounts';
import { hydrated } from './fixtures';

/** Fills in the login screen that the page shows, of either provider and in any language. */
export async function submitLogin(page: Page, email: string, password = DEMO_PASSWORD): Promise<void> {
  await page.locator('main [name=email]').fill(email);
  await page.locator('main [name=password]').fill(password);
  await page.locator('main [name=password]').press('Enter');
}

/** Opens a protected address, signs in, and waits until that page answers to clicks and keys. */
export async function signIn(page: Page, email: string, address = '/en/mykomax', password?: string): Promise<void> {
  await page.goto(address);
  const loginScreen = page.url();
  await submitLogin(page, email, password);
  await page.waitForURL(({ href }) => href !== loginScreen);
  await hydrated(page);
}
