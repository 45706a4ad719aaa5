import type { Page } from '@playwright/test';
import { EDITOR_PASSWORD } from '../support/editor';
import { hydrated, open } from './fixtures';

/** Unlocks the editor area through its form, then opens one of its addresses. */
export async function unlockEditor(page: Page, address?: string): Promise<void> {
  await open(page, '/en/editor');
  await page.getByLabel('Password').fill(EDITOR_PASSWORD);
  await page.getByRole('button', { name: 'Unlock' }).click();
  await page.getByRole('button', { name: 'Lock', exact: true }).waitFor();
  await (address === undefined ? hydrated(page) : open(page, address));
}
