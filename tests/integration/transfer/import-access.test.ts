import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { mediaFolder } from '~/adapters/spreadsheets/media-folder';
import type { Installation } from '~/composition/installation';
import { EDITOR, PERMISSIONS, type Actor, type Permission } from '~/domain/access/actor';
import { fail } from '~/domain/shared/result';
import { siteWith } from '../../adapters/site-folder/small-site';
import { openTestInstallation } from '../../support/test-installation';

const PRODUCTS = 'Name,Classification\nPress,Presses';
const MACHINES = 'Serial number,Model,Organization\n1,Press,Works';
const fileOf = (text: string) => ({ name: 'list.csv', bytes: Buffer.from(text) });
const holding = (permissions: readonly Permission[]): Actor => ({ name: 'Ada', permissions });

let installation: Installation;
beforeEach(async () => void (installation = await openTestInstallation()));
afterEach(() => installation.close());

const trail = () => installation.get('auditTrail').all();
const products = async () => (await installation.get('catalogueStore').load()).items;

const IMPORTS = [
  {
    action: 'import-products',
    needs: ['manage-products'],
    subject: 'list.csv',
    detail: '2 created, 0 updated, 0 unchanged',
    stored: products,
    async run(actor: Actor, dryRun = false) {
      const read = await installation.get('productImport').read(actor, fileOf(PRODUCTS), mediaFolder('none', 'none'));
      return read.ok ? read.value({ dryRun, prune: false }) : read;
    },
  },
  {
    action: 'import-machines',
    needs: ['manage-machines'],
    subject: 'list.csv',
    detail: '1 created, 0 updated, 0 unchanged, 0 removed',
    stored: () => installation.get('machineStore').all(),
    async run(actor: Actor, dryRun = false) {
      const read = installation.get('machineTransfer').read(actor, fileOf(MACHINES));
      return read.ok && read.value.ok ? read.value.value({ dryRun, prune: false, createOrganizations: true }) : read;
    },
  },
  {
    action: 'import-site',
    needs: ['import-site', 'publish', 'manage-products', 'manage-machines', 'manage-redirects', 'manage-forms'],
    subject: expect.stringContaining('millwright'),
    detail: '4 created, 0 updated, 0 unchanged',
    stored: async () => (await installation.get('contentStore').read()).pages,
    run: (actor: Actor, dryRun = false) =>
      installation.get('siteTransfer').import(actor, siteWith(), { dryRun, prune: false, force: false }),
  },
] as const;

describe.each(IMPORTS)('$action', ({ action, needs, subject, detail, stored, run }) => {
  it('is refused to the editor, and to anyone who lacks one of its permissions', async () => {
    const others = needs.map((lacking) => holding(PERMISSIONS.filter((one) => one !== lacking)));
    for (const actor of [EDITOR, ...others]) expect(await run(actor)).toEqual(fail('forbidden'));
    expect([await stored(), await trail()]).toEqual([[], []]);
  });

  it('is on record under the name of whoever ran it, unless it was a dry run', async () => {
    await run(holding(needs), true);
    await run(holding(needs));
    expect(await stored()).not.toEqual([]);
    expect(await trail()).toMatchObject([{ actor: 'Ada', action, subject, detail }]);
  });

  it('stores nothing if its entry cannot be written', async () => {
    vi.spyOn(installation.get('auditTrail'), 'add').mockRejectedValue(new Error('The disk is full'));
    await expect(run(holding(needs))).rejects.toThrow('The disk is full');
    expect(await stored()).toEqual([]);
  });
});
