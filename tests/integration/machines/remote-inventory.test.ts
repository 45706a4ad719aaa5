import { afterAll, beforeEach, expect, it, vi } from 'vitest';
import { MINUTE } from '~/domain/shared/clock';
import { informationUnderMsw, tokenOf } from '../../services/information/under-msw';
import { fakeClock } from '../../support/fakes';
import { ALPENKABEL, machine, OWN_MACHINE } from '../../support/portal-fixtures';
import { openTestInstallation } from '../../support/test-installation';

const { environment } = await informationUnderMsw();
const clock = fakeClock();
const { get, close } = await openTestInstallation({ environment, overrides: { clock } });
afterAll(close);

const [inventory, store] = [get('inventory'), get('machineStore')];
const listings = vi.spyOn(store, 'ownedBy');
const owner = { ...tokenOf('demo-customer'), organizations: [ALPENKABEL] };

beforeEach(() => {
  clock.advance(MINUTE + 1);
  listings.mockClear();
});

it("asks for an organization's machines once for all the pages of a minute", async () => {
  const [found, offered] = await Promise.all([inventory.byCode(owner, OWN_MACHINE), inventory.first(owner, '', 2)]);
  expect([found?.code, offered.length]).toEqual([OWN_MACHINE, 2]);
  for (const code of ['', 'no-such-machine-code']) expect(await inventory.byCode(owner, code)).toBeUndefined();
  expect(listings).toHaveBeenCalledTimes(1);
});

it('finds a new machine by its code and its location at once, and forgets a removed one within a minute', async () => {
  const [one, two] = [machine('N-1'), machine('N-2', { location: 'New hall' })];
  await inventory.first(owner, '', 1);
  await store.change([one], []);
  expect(await inventory.byCode(owner, one.code)).toMatchObject(one);
  await store.change([two], [one.code]);
  expect(await inventory.hasLocation(owner, ALPENKABEL.id, 'New hall')).toBe(true);

  await store.change([], [two.code]);
  clock.advance(MINUTE + 1);
  expect(await inventory.byCode(owner, two.code)).toBeUndefined();
});

it('gives no one a list that the service gave to another, and does not remember a failure', async () => {
  await inventory.byCode(owner, OWN_MACHINE);
  await expect(inventory.byCode({ ...owner, ...tokenOf('demo-other') }, OWN_MACHINE)).rejects.toThrow('may not');

  clock.advance(MINUTE + 1);
  listings.mockRejectedValueOnce(new Error('down'));
  await expect(inventory.byCode(owner, OWN_MACHINE)).rejects.toThrow('down');
  expect(await inventory.byCode(owner, OWN_MACHINE)).toBeDefined();
});
