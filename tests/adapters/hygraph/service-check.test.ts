import { expect, onTestFinished, test } from 'vitest';
import { SNAPSHOT } from '../../contracts/content/snapshot';
import { hygraphUnderMsw } from '../../services/hygraph/under-msw';
import { openTestInstallation } from '../../support/test-installation';

const hygraph = hygraphUnderMsw();

test('with HYGRAPH_ENDPOINT, the service check reports what the project holds', async () => {
  const installation = await openTestInstallation({ environment: hygraph.open(SNAPSHOT).environment });
  onTestFinished(installation.close);
  const check = installation.collect('serviceChecks').find(({ name }) => name === 'Hygraph');
  expect(await check?.ask()).toBe('sites: 2, countries: 3, pages: 13, published: 11');
});
