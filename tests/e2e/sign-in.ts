import type { Page } from '@playwright/test';
import { DEMO_PASSWORD } from '../../composition/demo-accounts';
import { expect, hydrated, open } from './fixtures';

/** Fills in the login screen that the page shows, of either provider and in any language. */
export async function submitLogin(page: Page, email: string, password = DEMO_PASSWORD): Promise<void> {
  await page.locator('main [name=email]').fill(email);
  await page.locator('main [name=password]').fill(password);
  await page.locator('main [name=password]').press('Enter');
}

/** Opens a protected address, signs in on the login screen, and waits until that page answers to clicks and keys. */
export async function signInOnScreen(page: Page, email: string, address: string): Promise<void> {
  await page.goto(address);
  const loginScreen = page.url();
  await submitLogin(page, email);
  await page.waitForURL(({ href }) => href !== loginScreen);
  await hydrated(page);
}

/** Gives the browser a session without showing the login screen, which has tests of its own. */
export async function startSession({ request }: Page, email: string, protectedAddress: string): Promise<void> {
  const loginScreen = (await request.get(protectedAddress)).url();
  const reply = await request.post(loginScreen, { form: { email, password: DEMO_PASSWORD } });
  expect(reply.url(), `where ${email} is after signing in`).not.toBe(loginScreen);
}

export async function signIn(page: Page, email: string, address = '/en/mykomax'): Promise<void> {
  await startSession(page, email, address);
  await open(page, address);
}

/** Leaves the page first, which would else set out for the login screen by itself. */
export async function signInAgain(page: Page, email: string, address: string): Promise<void> {
  await page.goto('about:blank');
  await page.context().clearCookies();
  await signIn(page, email, address);
}
