import type { Page } from '@playwright/test';
import { expect, hydrated, open } from './fixtures';
import { startSession } from './sign-in';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const dialog = (page: Page) => page.getByRole('dialog').last();
export const preview = (page: Page) => page.frameLocator('iframe');
export const field = (page: Page, name: string | RegExp) => page.getByRole('textbox', { name, exact: true });
export const saved = (page: Page) => expect(page.locator('.page-editor__status')).toHaveText('Saved');

export const signInAsStaff = (page: Page, email: string) => startSession(page, email, '/en/editor/sign-in');

/** Resolves with the new page's address in the editor. */
export async function createPage(page: Page, title: string): Promise<string> {
  await open(page, '/en/editor/pages');
  await button(page, 'New page').click();
  await field(page, 'Title').fill(title);
  await button(page, 'Create').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  await hydrated(page);
  return page.url();
}

export async function addBlock(page: Page, name: string): Promise<void> {
  await button(page, 'Add a block').click();
  await dialog(page).getByText(name, { exact: true }).click();
}

export async function publish(page: Page): Promise<void> {
  await button(page, 'Publish…').click();
  await page.getByLabel('All languages').check();
  await button(page, 'Publish').click();
  await confirm(page);
}

export async function confirm(page: Page): Promise<void> {
  await button(page, 'Confirm').click();
  await expect(page.getByText('Visitors now see the change')).toBeVisible();
}
