import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { afterAll, describe, expect, it } from 'vitest';
import { DEMO_DIRECTORY } from '~/composition/package-paths';
import { granted, OPERATOR, type Actor } from '~/domain/access/actor';
import type { UserType } from '~/domain/directory/access';
import { USUAL_APPLICATIONS } from '~/domain/directory/organization';
import { newPerson } from '~/domain/directory/person';
import { invitationSchema } from '~/domain/directory/user-admin/commands';
import { storageKeyOf } from '~/domain/downloads/software';
import type { Machine } from '~/domain/machines/machine';
import { createListedMachines, type MachineQuery } from '~/domain/machines/office/machine-finder';
import { machineForm } from '~/domain/machines/office/machine-form';
import { LIST_PAGE_SIZE } from '~/domain/shared/list-query';
import { fail, ok } from '~/domain/shared/result';
import { SITE_FOLDER } from '~/domain/transfer/record-ledger';
import { seedDemoRecords } from '../../support/demo-records';
import { openTestInstallation } from '../../support/test-installation';

const installation = await openTestInstallation();
afterAll(() => installation.close());
const { get } = installation;
await seedDemoRecords(installation);
const [machines, customers, downloads] = [get('machineOffice'), get('customerOffice'), get('downloadOffice')];

const office: Actor = { name: 'Sol Service', staffId: 'sol', permissions: ['manage-machines'] };
const writer: Actor = { name: 'Wren', staffId: 'wren', permissions: ['edit-content'] };
const ALL = { text: '', sort: 'serialNumber', isDescending: false, page: 1 } as const;
const found = async (query: Partial<MachineQuery>) =>
  granted(await machines.search(office, { ...ALL, ...query })).items;

async function newCustomer(name: string) {
  const saved = await customers.save(office, {
    name,
    city: '',
    country: '',
    subRegion: '',
    applications: USUAL_APPLICATIONS,
  });
  return saved.ok ? saved.value : '';
}

async function register(serialNumber: string, customer: string, more = {}) {
  expect(await machines.save(office, machineForm.parse({ serialNumber, customer, model: 'CS 200', ...more }))).toEqual(
    ok(),
  );
  return (await found({ text: serialNumber }))[0]!;
}

describe('machines', () => {
  it('are found by their own words and by their customer, also in a store that only lists', async () => {
    const organizationId = await newCustomer('Findus GmbH');
    await register('F-2', 'findus gmbh', { location: 'Hall 2' });
    await register('F-1', 'Findus GmbH', { location: 'Hall 10' });
    const serials = (list: readonly Machine[]) => list.map(({ serialNumber }) => serialNumber);
    expect(serials(await found({ text: 'findus' }))).toEqual(['F-1', 'F-2']);
    const query = { ...ALL, organizationId, sort: 'location' } as const;
    expect(serials(await found(query))).toEqual(['F-2', 'F-1']);
    expect(serials(await createListedMachines(get('machineStore')).matching(query))).toEqual(['F-2', 'F-1']);
    await machines.renameLocation(office, organizationId, 'Hall 10', 'Hall 2');
    expect(await machines.locationsOf(office, organizationId)).toEqual(ok([{ name: 'Hall 2', machines: 2 }]));
  });

  it('need a known customer and a serial number of their own, and are not overwritten unseen', async () => {
    await newCustomer('Twice AG');
    const first = await register('T-1', 'Twice AG');
    const details = machineForm.parse(first);
    expect(await machines.save(office, details)).toEqual(fail('serialTaken'));
    expect(await machines.save(office, { ...details, customer: 'Twyce' })).toEqual(fail('unknownCustomer'));
    expect(await machines.save(office, { ...details, name: 'Left' }, first.version)).toEqual(ok());
    expect(await machines.save(office, { ...details, name: 'Right' }, first.version)).toEqual(fail('conflict'));
    expect(await machines.remove(office, [first.version])).toEqual(fail('conflict'));
  });

  it('keep their code when sold on, and lose the name that the former owner gave them', async () => {
    await newCustomer('Seller AG');
    const organizationId = await newCustomer('Buyer AG');
    const { code, version } = await register('S-1', 'Seller AG', { name: 'Secret line' });
    await machines.move(office, [version], { customer: 'Buyer AG', location: 'Graz' });
    expect(await found({ organizationId })).toMatchObject([{ code, name: '', location: 'Graz' }]);
    expect(await customers.remove(office, { id: organizationId, version: 1 })).toEqual(fail('in-use'));

    const buyer = { organizations: [{ id: organizationId, name: 'Buyer AG' }], idToken: () => '' };
    expect(JSON.stringify(await get('inventory').byCode(buyer, code))).not.toContain('Secret line');
    const bytes = Buffer.from('Serial number,Model,Customer,Name\nS-1,CS 200,Buyer AG,Secret line\n');
    expect(granted(await get('machineTransfer').plan(office, { name: 'old.csv', bytes })).after).toEqual([]);
  });
});

it("an import that sells a machine on leaves the former owner's name and location behind", async () => {
  await Promise.all(['Old AG', 'New AG'].map(newCustomer));
  const own = { name: 'Secret line', location: 'Secret plant', softwareVersion: '2.1' };
  await register('I-1', 'Old AG', own);
  await register('I-2', 'Old AG', own);
  const bytes = Buffer.from('Serial number,Model,Customer\nI-1,CS 200,New AG\nI-2,CS 300,Old AG\n');
  const { after } = granted(await get('machineTransfer').plan(office, { name: 'sold.csv', bytes }));
  expect(after).toMatchObject([{ name: '', location: '', softwareVersion: '2.1' }, own]);
});

it('the export of customers holds all that the search finds, beyond one page', async () => {
  const names = Array.from({ length: LIST_PAGE_SIZE + 1 }, (_, at) => `Exported ${100 + at}`);
  for (const name of names) await newCustomer(name);
  expect(granted(await customers.export(office, 'exported')).map(({ name }) => name)).toEqual(names);
  expect(await customers.export(writer, '')).toEqual(fail('forbidden'));
});

it("invites a customer's first administrator, and changes their access", async () => {
  const organizationId = await newCustomer('Fresh SA');
  const invitation = {
    organizationId,
    email: 'fay@example.com',
    firstName: 'Fay',
    lastName: 'Fresh',
    language: 'en',
    role: 'administrator',
    applications: ['ticketing'],
  };
  expect(await customers.invite(office, invitationSchema.parse(invitation))).toEqual(ok());
  expect(JSON.stringify(await get('mailQueue').all())).toContain('Sol Service');
  const person = async () => {
    const opened = await customers.open(office, organizationId);
    return (opened.ok ? opened.value.people : [])[0]!;
  };
  const access = { intent: 'access', role: 'administrator', applications: ['assetDatabase'] } as const;
  expect(
    await customers.changePerson(office, organizationId, await person(), {
      ...access,
      applications: ['assetDatabase'],
    }),
  ).toEqual(ok());
  const held = (await person()).memberships[0]?.access.filter(({ status }) => status === 'invited');
  expect(held).toMatchObject([{ application: 'assetDatabase' }]);
  expect(await customers.changePerson(office, organizationId, await person(), { intent: 'inviteAgain' })).toEqual(ok());
});

it('does not remove a customer that has changed since', async () => {
  const id = await newCustomer('Gone AG');
  const { organization } = (await customers.open(office, id)).value!;
  await customers.save(office, { ...organization, city: 'Graz' }, organization);
  expect(await customers.remove(office, organization)).toEqual(fail('conflict'));
  expect(await customers.remove(office, (await customers.open(office, id)).value!.organization)).toEqual(ok());
});

it("changes a person's role and access in one commit with its mails, or not at all", async () => {
  const organizationId = await newCustomer('Whole AG');
  const membership = { organizationId, role: 'member', access: [] } as const;
  const wim = newPerson({ id: 'wim', email: 'wim@example.com', firstName: 'Wim', lastName: 'Wolf', language: 'en' });
  await get('directory').people.commit({ person: { ...wim, memberships: [membership] }, audit: [] });
  const stored = async () => (await get('directory').people.byIds(['wim']))[0]!;
  const mails = async () => (await get('mailQueue').all()).filter((one) => JSON.stringify(one).includes(wim.email));
  const before = await stored();
  const change = (...applications: string[]) =>
    customers.changePerson(office, organizationId, before, { intent: 'access', role: 'administrator', applications });

  expect(await change('ticketing', 'wireFlow')).toEqual(fail('notEnabled'));
  expect([await stored(), await mails()]).toEqual([before, []]);

  expect(await change('ticketing', 'assetDatabase')).toEqual(ok());
  expect(await stored()).toMatchObject({
    version: before.version + 1,
    memberships: [{ role: 'administrator', access: [{ status: 'active' }, { status: 'active' }] }],
  });
  expect(await mails()).toHaveLength(2);
  expect(await change('ticketing', 'assetDatabase')).toEqual(fail('conflict'));
});

describe('downloads', () => {
  const kept = async (id: string) => granted(await downloads.list(office)).find((one) => one.id === id)!;
  const offered = async (userType: UserType) =>
    (await get('softwareSource').softwareFor({ userType, idToken: () => '' })).map(({ id }) => id);

  it('reach those who are to get them, with the checksum of what was uploaded', async () => {
    await downloads.change(office, {
      intent: 'save',
      details: { name: 'Prüf Tool', description: {}, userTypes: ['onprem'] },
    });
    await downloads.change(
      office,
      { intent: 'release', details: { version: '1.0', day: '2027-01-05', notes: { en: '- First\n\nSecond' } } },
      await kept('pruf-tool'),
    );
    const ref = { softwareId: 'pruf-tool', version: '1.0', fileName: 'setup.exe' };
    expect(await downloads.upload(office, ref, Readable.from([Buffer.from('by'), Buffer.from('tes')]))).toEqual(ok());
    const sha256 = createHash('sha256').update('bytes').digest('hex');
    expect((await kept('pruf-tool')).releases).toMatchObject([
      { notes: { en: ['First', 'Second'] }, files: [{ size: 5, sha256 }] },
    ]);
    expect([(await offered('onprem')).includes('pruf-tool'), (await offered('cloud')).includes('pruf-tool')]).toEqual([
      true,
      false,
    ]);
    expect(await get('fileStore').sizeOf(storageKeyOf({ sha256 }))).toBe(5);

    await downloads.change(office, { intent: 'remove' }, await kept('pruf-tool'));
    expect(await get('fileStore').sizeOf(storageKeyOf({ sha256 }))).toBeUndefined();
  });

  it('are not overwritten by an import of the site folder', async () => {
    const [first] = granted(await downloads.list(office));
    await downloads.change(
      office,
      { intent: 'save', details: { name: 'Withdrawn', description: {}, userTypes: [] } },
      first,
    );
    const part = installation.collect('siteFolderParts').find(({ name }) => name === 'downloads')!;
    const pending = await part.read(DEMO_DIRECTORY, { actor: OPERATOR, origin: SITE_FOLDER, models: new Set() });
    const run = async (force: boolean) =>
      pending.ok && (await pending.value({ dryRun: false, prune: false, force })).errors;
    expect(await run(false)).toMatchObject([{ cause: expect.stringContaining(`download ${first?.id} changed`) }]);
    expect(await run(true)).toEqual([]);
    expect((await kept(first!.id)).name).toBe(first?.name);
  });
});

it('is closed to staff without the area', async () => {
  const outcomes = await Promise.all([
    machines.search(writer, ALL),
    machines.remove(writer, []),
    customers.search(writer, ALL),
    customers.changePerson(writer, 'any', { id: 'any', version: 1 }, { intent: 'remove' }),
    downloads.list(writer),
    downloads.change(writer, { intent: 'remove' }),
  ]);
  expect(outcomes).toEqual(outcomes.map(() => fail('forbidden')));
});
