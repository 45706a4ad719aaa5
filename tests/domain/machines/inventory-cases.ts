import { expect, it } from 'vitest';
import type { Inventory } from '~/domain/machines/inventory';
import { ALPENKABEL, machine, NORDWIRE } from '../../support/portal-fixtures';

const spares = Array.from({ length: 50 }, (_, index) => machine(`S${index}`, { model: 'Spare', location: 'Store' }));
export const MACHINES = [
  machine('200-24-0187', { location: 'Hall 10', name: 'Große Presse' }),
  machine('400-24-0200', { model: 'CS 400', location: 'Hall 2' }),
  machine('2000-1', { model: 'CS 2000', location: 'Hall 1' }),
  machine('N-1', { model: 'XP 7', organizationId: NORDWIRE.id }),
  ...spares,
];
const ownerOf = (...organizations: (typeof ALPENKABEL)[]) => ({ organizations, idToken: () => 'owner' });

/** What an inventory of `MACHINES` must answer, whether the domain or the database searches it. */
export function inventoryCases(inventory: Inventory): void {
  const search = (text: string, page = 1) =>
    inventory.search(ownerOf(NORDWIRE, ALPENKABEL), { text, page, language: 'en' });

  it.each([
    ['CS 200', ['200-24-0187']],
    ['cs-200 hall', ['200-24-0187']],
    ['CS 24', []],
    ['hall 1', ['2000-1']],
    ['hall', ['2000-1', '400-24-0200', '200-24-0187']],
    ['200240187', ['200-24-0187']],
    ['presse 187', ['200-24-0187']],
    ['grosse', ['200-24-0187']],
    ['nordwire xp', ['N-1']],
  ])('finds for "%s": %j', async (text, serialNumbers) => {
    expect((await search(text)).items.map(({ serialNumber }) => serialNumber)).toEqual(serialNumbers);
  });

  it('pages through one organization and on into the next', async () => {
    const { items, ...paging } = await search('', 9);
    expect(paging).toEqual({ page: 2, pageCount: 2, total: 54 });
    expect(items.map(({ serialNumber }) => serialNumber)).toEqual(['S45', 'S46', 'S47', 'S48', 'S49', 'N-1']);
  });

  it("knows nothing of another organization's machines", async () => {
    const [owner, { code }] = [ownerOf(NORDWIRE), spares[0]!];
    expect([await inventory.byCode(owner, code), await inventory.first(owner, 'spare', 5)]).toEqual([undefined, []]);
    expect(await inventory.byCode(ownerOf(ALPENKABEL), code)).toMatchObject({ organizationName: ALPENKABEL.name });
  });
}
