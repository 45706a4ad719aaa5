import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { afterAll, describe, expect, it } from 'vitest';
import { CONTACT, EXPERT } from '../support/enquiry-fixtures';
import { mailTo } from '../support/mailbox';
import { startServer, type TestServer } from '../support/server';

const EMAIL = 'customer@example.com';

async function leaveTraces(server: TestServer) {
  const post = (path: string, form: Record<string, string>) => server.client().send(path, { form });
  const quote = new FormData();
  for (const [name, value] of Object.entries({ ...CONTACT, email: EMAIL, conductor: 'copper', privacy: 'on' }))
    quote.set(name, value);
  quote.set('drawing', new Blob(['a drawing']), 'a.pdf');
  await fetch(`${server.origin}/en/enquiry/quote/send`, { method: 'POST', body: quote });
  await post('/en/enquiry/expert', { ...EXPERT, email: 'Customer@Example.com' });
  await post('/en/enquiry/expert', { ...EXPERT, email: `best.${EMAIL}` });
  await post('/en/enquiry/subscribe', { email: EMAIL });
  await mailTo(server, EMAIL);
}

/** The tables in which any row holds the words. */
function tablesWith(server: TestServer, words: RegExp): string[] {
  const database = new Database(join(server.environment.DATA_DIR!, 'millwright.db'));
  const tables = database.prepare("select name from sqlite_master where type = 'table'").pluck().all() as string[];
  const found = tables.filter((name) => words.test(JSON.stringify(database.prepare(`select * from "${name}"`).all())));
  database.close();
  return found;
}

// The remote site's database is a copy of the embedded one's, as after a move.
describe.each(['embedded', 'remote'] as const)("a person's data in %s mode", (mode) => {
  let server: TestServer;
  afterAll(() => server.stop());
  const exported = async (email = EMAIL) => JSON.parse((await server.command('person', 'export', email)).stdout);

  it('is gathered with their files, and without secrets', { timeout: 120_000 }, async () => {
    server = await startServer(mode);
    await leaveTraces(server);
    const folder = join(server.environment.DATA_DIR!, 'export');
    await server.command('person', 'export', EMAIL, folder);
    const text = readFileSync(join(folder, 'person.json'), 'utf8');
    const data = JSON.parse(text);
    expect(data).toMatchObject({
      profile: { lastName: 'Brandt' },
      enquiries: [{ form: 'quote' }, { form: 'expert' }],
      subscriptions: [{ email: EMAIL }],
    });
    expect(data.mail.length).toBeGreaterThan(0);
    expect(text).not.toMatch(/token=|scrypt|passwordHash/);
    expect(readFileSync(join(folder, 'enquiries', data.enquiries[0].id, '1-a.pdf'), 'utf8')).toBe('a drawing');
    expect([data.tickets.length > 0, data.notRead.length]).toEqual([true, mode === 'embedded' ? 0 : 3]);
  });

  it('is erased on record, with a word on all that stays', { timeout: 120_000 }, async () => {
    const { enquiries } = await exported();
    const { stdout } = await server.command('person', 'erase', EMAIL);
    const remote = `held by the information service at \\S+, and could not be erased from here: ${enquiries[1].id}`;
    expect(stdout).toMatch(mode === 'remote' ? new RegExp(remote) : /These tickets keep their messages/);
    expect(tablesWith(server, /(?<!best\.)customer@example|Nora Brandt|nora brandt/i)).toEqual([]);
    expect(readdirSync(join(server.environment.DATA_DIR!, 'files'), { recursive: true }).join()).not.toContain(
      `${enquiries[0].id}/1`,
    );
    expect(tablesWith(server, /erase-person/)).toHaveLength(1);
    expect(tablesWith(server, /Former user/)).toContain('tickets');
    expect((await exported()).profile).toBeUndefined();
    expect((await exported(`best.${EMAIL}`)).enquiries).toHaveLength(1);
  });
});
