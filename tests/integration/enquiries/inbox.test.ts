import { afterAll, beforeEach, describe, expect, it } from 'vitest';
import { webhookTargetsOf } from '~/composition/settings/webhooks';
import { granted, OPERATOR } from '~/domain/access/actor';
import type { InboxQuery } from '~/domain/enquiries/inbox/lead-inbox';
import { mailIdOfLead } from '~/domain/enquiries/inbox/lead-mail';
import { DAY, MINUTE } from '~/domain/shared/clock';
import { fail, ok } from '~/domain/shared/result';
import { actorFor } from '~/domain/staff/member';
import { stateOfDelivery } from '~/domain/webhooks/webhook';
import { createDemoBackend } from '../../services/backend';
import { EXPERT } from '../../support/enquiry-fixtures';
import { fakeClock } from '../../support/fakes';
import { openTestInstallation } from '../../support/test-installation';
import { startWebhookReceiver } from '../../support/webhook-receiver';

const demo = createDemoBackend();
const content = (await demo.contextAt('https://stand-in.test').backend()).get('content');
const clock = fakeClock();
const crm = await startWebhookReceiver();
const installation = await openTestInstallation({ environment: crm.environment, overrides: { clock, content } });
afterAll(async () => {
  crm.stop();
  await Promise.all([installation.close(), demo.close()]);
});

const { get } = installation;
const [inbox, webhooks] = [get('leadInbox'), get('webhooks')];
const [target] = webhookTargetsOf(installation.settings.webhooks);
const { main } = await get('sites').network();
const visit = await get('sites').publicVisit({ site: main, locale: main.locales[0]! });
const visitor = { address: 'office', isEditor: false, user: async () => undefined, cookie: () => undefined };

const member = { version: 0, language: 'en', siteIds: [], languages: [] } as const;
const sam = {
  ...member,
  id: 'sam',
  name: 'Sam Sales',
  email: 'sam@example.net',
  role: 'office',
  areas: ['leads'],
} as const;
const wren = {
  ...member,
  id: 'wren',
  name: 'Wren Writer',
  email: 'wren@example.net',
  role: 'writer',
  areas: [],
} as const;
for (const one of [sam, wren]) await get('staffStore').save(one);
const [sales, writer] = [actorFor(sam), actorFor(wren)];

const NEWEST = { text: '', sort: 'receivedAt', isDescending: true, page: 1 } as const;
const found = async (query: Partial<InboxQuery> = {}) =>
  granted(await inbox.search(sales, { ...NEWEST, ...query })).items;
const logged = async () => granted(await webhooks.log(sales, { text: '', onlyFailing: false, page: 1 })).items;

async function enquire(fields: Record<string, string> = {}) {
  clock.advance(MINUTE);
  await get('enquiries').submit('expert', { fields: { ...EXPERT, ...fields }, visit, visitor });
  return (await found())[0]!;
}

beforeEach(async () => {
  clock.advance(1000 * DAY);
  await Promise.all([get('enquiries').forgetOld(), webhooks.forgetOld()]);
  for (const { id } of await get('mailQueue').all()) await get('mailQueue').remove(id);
  crm.received.length = 0;
  crm.answer.status = 204;
});

describe('the inbox', () => {
  it('finds a lead by any of its words, whatever their accents, and hides spam unless asked', async () => {
    const mira = await enquire({ company: 'Müller Kabel' });
    const spam = await enquire({ email: 'bot@example.org', message: '100% cheap' });
    await inbox.change(sales, [spam], { state: 'spam' });

    const ids = async (query: Partial<InboxQuery>) => (await found(query)).map(({ id }) => id);
    expect([await ids({}), await ids({ text: 'STRIP muller' }), await ids({ text: '%' })]).toEqual([
      [mira.id],
      [mira.id],
      [],
    ]);
    expect(await ids({ state: 'spam', text: '100%' })).toEqual([spam.id]);
  });

  it('refuses a change from a stale screen, names who got there first, and changes none of the others', async () => {
    const [one, other] = [await enquire(), await enquire({ message: 'And 10 mm²?' })];
    await inbox.change(sales, [other], { state: 'won', ownerId: 'sam' });

    expect(await inbox.change(OPERATOR, [one, other], { state: 'lost' })).toEqual(
      fail({ code: 'conflict', by: 'Sam Sales' }),
    );
    expect(await inbox.open(sales, one.id)).toMatchObject(
      ok({ state: 'new', others: [{ id: other.id, state: 'won', ownerId: 'sam' }] }),
    );
  });

  it('is closed to a writer, who cannot own a lead either', async () => {
    const lead = await enquire();
    const outcomes = [
      inbox.search(writer, NEWEST),
      inbox.open(writer, lead.id),
      inbox.export(writer, NEWEST),
      inbox.resendMail(writer, lead.id),
    ];
    expect(await Promise.all(outcomes)).toEqual(outcomes.map(() => fail('forbidden')));
    expect(await inbox.addNote(writer, lead.id, 'Hello')).toEqual(fail({ code: 'forbidden' }));
    expect(await inbox.change(sales, [lead], { ownerId: 'wren' })).toEqual(fail({ code: 'invalid' }));
  });

  it('shows a refused mail until it is sent again, and never takes a discarded one for delivered', async () => {
    const states = async () => (await found()).map(({ mail }) => mail.state);
    const [resent, discarded] = [await enquire(), await enquire({ message: 'Again' })];
    expect(await states()).toEqual(['waiting', 'waiting']);
    await get('postOffice').deliver({ send: async () => 'refused' });
    expect([await states(), (await found({ hasFailedMail: true })).length]).toEqual([['refused', 'refused'], 2]);

    await get('mailQueue').remove(mailIdOfLead(discarded.id));
    await inbox.resendMail(sales, resent.id);
    await get('postOffice').deliver({ send: async () => 'sent' });
    expect([await states(), await found({ hasFailedMail: true })]).toEqual([['discarded', 'delivered'], []]);
  });
});

describe('webhooks', () => {
  it.each([500, 302])('are tried again under one id after a %i, until the receiver takes them', async (status) => {
    const { id } = await enquire();
    crm.answer.status = status;
    await webhooks.deliver(target!);
    await webhooks.deliver(target!);
    expect([crm.received.length, (await logged()).map(stateOfDelivery)]).toEqual([1, ['retrying']]);

    crm.answer.status = 200;
    clock.advance(MINUTE);
    await webhooks.deliver(target!);
    const event = {
      id: `enquiry_created_${id}`,
      isSigned: true,
      type: 'enquiry.created',
      data: { id, email: EXPERT.email },
    };
    expect(crm.received).toMatchObject([event, event]);
    expect((await logged()).map(stateOfDelivery)).toEqual(['delivered']);
  });

  it('stay in the log once given up, and go out again when asked', async () => {
    await enquire();
    crm.answer.status = 503;
    for (let day = 0; day < 15; day++, clock.advance(2 * DAY)) await webhooks.deliver(target!);
    const [delivery] = await logged();
    expect([crm.received.length, stateOfDelivery(delivery!)]).toEqual([12, 'failed']);

    crm.answer.status = 200;
    expect([await webhooks.resend(writer, delivery!), await webhooks.resend(sales, delivery!)]).toEqual([
      fail('forbidden'),
      ok(),
    ]);
    await webhooks.deliver(target!);
    expect((await logged()).map(stateOfDelivery)).toEqual(['delivered']);
  });

  it('tell of a subscriber once confirmed, and forget one who leaves', async () => {
    await get('subscriptions').request({ fields: { email: 'reader@example.org' }, visit, visitor });
    const subscriber = (await get('subscriberStore').byEmail('reader@example.org'))!;
    expect(await logged()).toEqual([]);
    const token = new URL(get('subscriptions').linkTo('confirm', subscriber, visit)).searchParams.get('token')!;
    await get('subscriptions').take('confirm', token, visit);
    await webhooks.deliver(target!);
    expect(crm.received).toMatchObject([{ type: 'subscriber.confirmed', data: { email: 'reader@example.org' } }]);

    await get('subscriberList').unsubscribe(sales, subscriber.id);
    expect(await logged()).toEqual([]);
  });
});

describe("a person's data", () => {
  it('takes in their notes and webhooks, and erasure leaves neither', async () => {
    const [own, other] = [await enquire(), await enquire({ email: 'jon@example.org' })];
    await inbox.addNote(sales, own.id, 'Wants a visit');
    await inbox.addNote(sales, other.id, `A colleague of ${EXPERT.email}`);
    expect(await get('exportPerson')(sales, EXPERT.email)).toMatchObject(
      ok({ data: { notesOnEnquiries: [{ text: 'Wants a visit' }], passedOn: [{ target: 'default' }] } }),
    );

    await get('erasePerson')(sales, EXPERT.email);
    expect((await get('traces').leadNotes.all()).map(({ text }) => text)).toEqual(['A colleague of Former user']);
    expect((await logged()).map(({ about }) => about)).toEqual(['jon@example.org']);
  });

  it("is not the sales office's to erase if it is a colleague's", async () => {
    expect(await get('erasePerson')(sales, wren.email)).toEqual(fail('forbidden'));
    expect(await get('staffStore').all()).toHaveLength(2);
  });
});

it('counts searches in vain, but none that may name a person', async () => {
  const missed = get('missedSearches');
  for (const words of ['Laser  welder', 'laser welder', 'mira@example.com', '+41 79 555 01 02', 'cs 9000'])
    missed.count(words, 'en');
  expect(granted(await missed.mostFrequent(writer)).map(({ words, times }) => [words, times])).toEqual([
    ['laser welder', 2],
    ['cs 9000', 1],
  ]);
});
