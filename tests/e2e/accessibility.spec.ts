import { expect, expectAccessible, test } from './fixtures';

test('the scan finds a fault in a page, and one in its frame', async ({ page }) => {
  await page.setContent('<button></button><iframe title="Preview" srcdoc="<input>"></iframe>');

  await expect(expectAccessible(page)).rejects.toThrow(/button-name: button.*label: iframe input/s);
});
