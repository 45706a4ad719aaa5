import { expect, it } from 'vitest';
import { loggablePath } from '~/composition/operations/loggable-path';

it.each([
  ['/de-CH/products/cs-200.data?q=private', '/de-CH/products/cs-200.data'],
  ['/ja/%E8%A3%BD%E5%93%81', '/ja/製品'],
  ['/en/sign-in/reset/abc', '/en/sign-in/reset/*'],
  ['/en/sign-in/%72eset//abc', '/en/sign-in/reset/*/*'],
  ['/en/sign-in/email/abc.data', '/en/sign-in/email/*'],
  ['/m/abc123', '/m/*'],
  ['/en/mykomax/inventory/abc123/label', '/en/mykomax/inventory/*/label'],
  ['/en/expo/open-sesame/hall', '/en/expo/*/hall'],
  ['/en/unknown/k7Qm2xVd9RtL4pWz', '/en/unknown/*'],
  ['/en/someone@example.com/%E0%A4', '/en/*/*'],
])('%s is logged as %s', (address, logged) => {
  expect(loggablePath(address, ['open-sesame'])).toBe(logged);
});
