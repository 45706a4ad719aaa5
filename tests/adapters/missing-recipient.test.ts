import { expect, it, onTestFinished } from 'vitest';
import { openInstallation, type Installation } from '~/composition/installation';
import { OPERATOR } from '~/domain/access/actor';
import { MINUTE } from '~/domain/shared/clock';
import { fakeClock } from '../support/fakes';
import { freePort } from '../support/processes';
import { startSmtpServer } from '../support/smtp-server';
import { folderWith, siteWith } from './site-folder/small-site';

const EXAMPLE = 'info@example.com';

/** A real site with the starter's address. Each `run` starts it anew on the same store, and ends with a delivery. */
async function starterSite() {
  const port = await freePort();
  const smtp = await startSmtpServer(port);
  onTestFinished(() => smtp.stop());
  const clock = fakeClock();
  const environment = {
    SITE_DIR: siteWith({ 'settings.yaml': `company: { email: ${EXAMPLE} }` }),
    DATA_DIR: folderWith(),
    APP_SECRET: '0123456789abcdef'.repeat(3),
    SMTP_URL: `smtp://127.0.0.1:${port}`,
    LOG_LEVEL: 'none',
  };
  async function run(more: Record<string, string>, act?: (site: Installation) => Promise<void>) {
    const site = await openInstallation({ environment: { ...environment, ...more }, overrides: { clock } });
    try {
      await act?.(site);
      clock.advance(15 * MINUTE);
      await site.get('postOffice').deliver(site.get('mailTransport')!);
      return (await site.get('mailQueue').all()).map(({ dueAt }) => (dueAt ? 'waiting' : 'refused'));
    } finally {
      await site.close();
    }
  }
  return { run, folder: environment.SITE_DIR, recipients: () => smtp.deliveries.map(({ recipients }) => recipients) };
}

const posting = (to: string[], link?: string) => (site: Installation) =>
  site.get('outbox').post({ to, link, language: 'en', template: 'subscribed', values: {} });

it('keeps the mail about an enquiry until there is a recipient', async () => {
  const { run, folder, recipients } = await starterSite();
  const queue = await run({}, async (site) => {
    const { siteTransfer, sites, enquiries } = site.resolveAll();
    await siteTransfer.import(OPERATOR, folder, { dryRun: false, prune: false, force: false });
    const { main } = await sites.network();
    const outcome = await enquiries.submit('feedback', {
      fields: { helpful: 'yes', message: 'Call me' },
      visit: await sites.publicVisit({ site: main, locale: main.defaultLocale }),
      visitor: { address: '192.0.2.1', isEditor: false, user: async () => undefined, cookie: () => undefined },
    });
    expect(outcome).toMatchObject({ ok: true });
  });
  expect([queue, recipients()]).toEqual([['waiting'], []]);
  expect(await run({ ENQUIRIES_TO: 'sales@works.test' })).toEqual([]);
  expect(recipients()).toEqual([['sales@works.test']]);
});

it('sends nothing to the example address, and its mail once to everyone else', async () => {
  const { run, recipients } = await starterSite();
  expect(await run({}, posting([EXAMPLE, 'ann@works.test']))).toEqual(['waiting']);
  expect(await run({ ENQUIRIES_TO: EXAMPLE })).toEqual(['waiting']);
  expect(await run({ ENQUIRIES_TO: 'sales@works.test' })).toEqual([]);
  expect(recipients()).toEqual([['ann@works.test'], ['sales@works.test']]);
});

it('hands a personal link to nobody else', async () => {
  const { run, recipients } = await starterSite();
  const queue = await run({ ENQUIRIES_TO: 'sales@works.test' }, posting([EXAMPLE], 'https://works.test/reset'));
  expect([queue, recipients()]).toEqual([['refused'], []]);
});
