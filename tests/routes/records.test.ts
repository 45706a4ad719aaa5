import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, describe, expect, it } from 'vitest';
import { FOREIGN_MACHINE, OWN_MACHINE } from '../support/portal-fixtures';
import { ROOT } from '../support/processes';
import { removeFolder, scratchFolder, writeFiles } from '../support/scratch';
import { MODES, startServer } from '../support/server';
import { ACCOUNTS, signedIn } from '../support/sign-in';
import { STAFF } from '../support/staff';

const RECORD = `/m/${OWN_MACHINE}`;
const INVENTORY = '/en/mykomax/inventory';
const REVISION_B = readFileSync(join(ROOT, 'demo/machines/documents/cs-200-rev-b-manual.pdf'));

const linkTo = (html: string, name: string) => new RegExp(`href="(/m/documents/[^"]+/${name}[^"]*)"`).exec(html)?.[1];

describe.each(MODES)('in %s mode', async (mode) => {
  const [server, folder] = [await startServer(mode), scratchFolder()];
  afterAll(() => server.stop().then(() => removeFolder(folder)));
  const [stranger, customer, other] = [
    server.client(),
    await signedIn(server, ACCOUNTS.customer),
    await signedIn(server, ACCOUNTS.other),
  ];

  it('a label shows the public documents and the hotline, the own language first, and nothing of the owner', async () => {
    const { status, text } = await stranger.send(RECORD, { headers: { 'accept-language': 'de' } });
    expect(status).toBe(200);
    expect(text).toMatch(/CS 200.*Dokumente.*Datenblatt.*Operating manual.*tel:\+41415550100/s);
    expect(text).not.toMatch(/alpenkabel|Hall 1|Cutting cell|200-24-0|wiring\.pdf|service-notes|rev-c|blade screws/i);
    expect((await stranger.send('/m/0000000000000000')).status).toBe(404);
  });

  it("leads only its owner to the machine's page", async () => {
    expect((await customer.send(RECORD)).location).toBe(`${INVENTORY}/${OWN_MACHINE}`);
    expect((await other.send(RECORD)).text).not.toMatch(/alpenkabel|wiring\.pdf/i);
  });

  it('a file resumes, and one download has all that are current', async () => {
    const address = linkTo((await stranger.send(RECORD)).text, 'cs-200-rev-b-manual')!;
    const { headers } = await stranger.send(address, { method: 'HEAD' });
    const rest = await stranger.send(address, { headers: { range: 'bytes=100-', 'if-range': headers.etag! } });
    expect([rest.status, rest.bytes.equals(REVISION_B.subarray(100))]).toEqual([206, true]);

    const zip = await stranger.send(`${RECORD}/documents.zip`);
    const files = unzipSync(zip.bytes);
    expect(Number(zip.headers['content-length'])).toBe(zip.bytes.length);
    expect(Object.keys(files).filter((name) => /manual|wiring/.test(name))).toEqual(['en/cs-200-rev-b-manual.pdf']);
    expect(REVISION_B.equals(files['en/cs-200-rev-b-manual.pdf'])).toBe(true);
  });

  it("a customer's document and a drawing open for their owner alone, and staff's for staff", async () => {
    const wiring = linkTo((await customer.follow(RECORD)).text, 'cs-200-wiring')!;
    const employee = await signedIn(server, ACCOUNTS.employee);
    const notes = `${linkTo((await employee.send(RECORD)).text, 'cs-200-service-notes')}`;
    const drawing = /src="([^"]+\/parts\/\w+)"/.exec(
      (await customer.send(`${INVENTORY}/${OWN_MACHINE}/parts`)).text,
    )![1];
    const asked = [
      [customer, wiring, 200],
      [stranger, wiring, 404],
      [other, wiring, 404],
      [other, wiring.replace(OWN_MACHINE, FOREIGN_MACHINE), 404],
      [employee, notes, 200],
      [customer, notes, 404],
      [customer, drawing, 200],
      [other, drawing, 404],
    ] as const;
    for (const [client, address, status] of asked) expect((await client.send(address)).status, address).toBe(status);
    expect((await customer.send(drawing)).headers['content-security-policy']).toMatch(/default-src 'none'.*sandbox/);
    expect((await customer.send('/api/documents/uploads?name=a.pdf', { body: 'A' })).status).toBe(403);
  });

  it('the type plate finds them too, and says when a serial number is not written as on it', async () => {
    const found = async (serial: string) => (await stranger.send(`/m?model=cs200&serial=${serial}`)).text;
    expect(await found('200+24+0187')).toContain('cs-200-rev-b-manual');
    expect(await found('200-25-0001')).not.toContain('cs-200-rev-b-manual');
    expect(await found('200240187')).toContain('look like 000-00-0000');
  });

  it('the form for paper works without scripts, and keeps what was typed', async () => {
    const form = { name: 'Ann <Ott>', email: 'ann@example.org', address: '', language: 'de' };
    const refused = await stranger.send(RECORD, { form });
    expect([refused.status, refused.text.includes('value="Ann &lt;Ott&gt;"')]).toEqual([400, true]);
    expect((await stranger.send(RECORD, { form: { ...form, address: 'Chur' } })).text).toContain(
      'Your request has arrived',
    );
  });

  it.runIf(mode === 'embedded')(
    'a revision that is added again for other machines stays with those that have it',
    async () => {
      const office = await signedIn(server, STAFF.publisher);
      await office.follow('/en/editor/documents');
      await office.send('/api/documents/uploads?name=again.pdf', { body: 'A' });
      const row = { Model: 'CS 200', Kind: 'other', Title: 'Again', File: 'again.pdf', Audience: 'public' };
      const save = async (intent: string, serials: string) =>
        (await office.send('/en/editor/documents', { form: { ...row, intent, 'Serial numbers': serials } })).status;
      const isListed = async () => (await stranger.send(RECORD)).text.includes('again.pdf');
      expect([await save('add', '200-24-0187'), await save('add', '300..'), await isListed()]).toEqual([
        200,
        422,
        true,
      ]);
      expect([await save('change', '300..'), await isListed()]).toEqual([200, false]);
    },
  );

  it('an export imports again unchanged', async () => {
    for (const table of ['documents', 'parts']) {
      const file = join(folder, `${table}.xlsx`);
      await server.command('export', table, file);
      expect((await server.command('import', table, file)).stdout).toMatch(/^0 created, 0 updated, [1-9]/);
    }
  });

  it('a static folder has the same addresses, and nothing that is not public', async () => {
    const target = join(folder, 'static');
    expect((await server.command('export', 'records', target)).code).toBe(0);
    const page = readFileSync(join(target, RECORD, 'index.html'), 'utf8');
    const live = (await stranger.send(RECORD)).text;
    for (const name of ['cs-200-rev-a-manual', 'cs-200-rev-b-manual'])
      expect(linkTo(page, name)).toBe(linkTo(live, name));
    expect(readFileSync(join(target, linkTo(page, 'cs-200-rev-b-manual')!)).equals(REVISION_B)).toBe(true);
    const zip = unzipSync(readFileSync(join(target, /href="([^"]+\.zip)"/.exec(page)![1])));
    expect(page + readFileSync(join(target, 'm/index.html'), 'utf8') + Object.keys(zip).join()).not.toMatch(
      /wiring|service-notes|alpenkabel/i,
    );
    expect((await server.command('export', 'records', target)).stderr).toContain('is not empty');
  });

  it('a code leads to its documents after its machine is pruned', async () => {
    writeFiles(folder, { 'machines.csv': 'Serial number,Model,Organization\n1,CP 40,Alpenkabel AG' });
    await stranger.send(RECORD);
    expect((await server.command('import', 'machines', join(folder, 'machines.csv'), '--prune')).code).toBe(0);
    expect((await stranger.send(RECORD)).text).toContain('cs-200-rev-b-manual');
  });
});
