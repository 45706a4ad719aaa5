import { http, HttpResponse } from 'msw';
import { beforeEach, expect, it } from 'vitest';
import { createGraphqlEnquiries } from '~/adapters/graphql/information/enquiries/graphql-enquiries';
import { randomIds } from '~/adapters/system/random-ids';
import { standardForms } from '~/composition/shipped/standard-forms';
import { createEnquiries } from '~/domain/enquiries/enquiries';
import type { Enquiry } from '~/domain/enquiries/enquiry';
import { createForms } from '~/domain/enquiries/forms/forms';
import { createForwardingStore, type HoldingStore } from '~/domain/enquiries/forwarding';
import { createFormGate } from '~/domain/enquiries/gate';
import type { Whitepapers } from '~/domain/enquiries/whitepapers';
import { DAY } from '~/domain/shared/clock';
import { ServiceUnavailable } from '~/domain/shared/faults';
import { createTexts } from '~/ui/i18n/texts.server';
import { mockNetwork } from '../../services/under-msw';
import { EXPERT } from '../../support/enquiry-fixtures';
import { fakeClock, NO_TRANSACTIONS, recordingOutbox } from '../../support/fakes';
import { QUOTE, QUOTE_ANSWERS } from '../../support/quote-form';
import { visitAt } from '../../support/sample-network';
import { memoryFileStore } from '../media/memory-file-store';
import { informationOver } from '../remote/information';
import { memoryRateLimits } from '../shared/memory-rate-limits';

function memoryStore(): HoldingStore {
  const byId = new Map<string, Enquiry>();
  return {
    add: async (enquiry) => void byId.set(enquiry.id, enquiry),
    all: async () => [...byId.values()],
    remove: async (id) => void byId.delete(id),
    removeBefore: async (instant) => byId.forEach(({ id, receivedAt }) => receivedAt < instant && byId.delete(id)),
  };
}

const [network, clock, outbox] = [mockNetwork(), fakeClock(), recordingOutbox()];
const [held, atService] = [memoryStore(), memoryStore()];
const enquiryStore = createForwardingStore(
  held,
  createGraphqlEnquiries(await informationOver(network, { enquiryStore: atService })),
);
const enquiries = createEnquiries(
  {
    forms: createForms({ all: async () => [QUOTE] }, standardForms()),
    formProducts: { offered: async () => [], shownAt: async () => [] },
    enquiryStore,
    detailsStore: {
      add: async () => {},
      byId: async () => undefined,
      all: async () => new Map(),
      remove: async () => {},
    },
    leadStore: { add: async () => {} },
    leadMail: { note: async () => {} },
    webhooks: { announce: async () => {} },
    fileStore: memoryFileStore(),
    attachments: { linkTo: () => '' },
    outbox,
    clock,
    ids: randomIds,
    formGate: createFormGate({ rateLimits: memoryRateLimits(clock), transactions: NO_TRANSACTIONS }, 10),
    whitepapers: {} as Whitepapers,
    texts: createTexts({ name: 'Works', portalName: 'myWorks' }),
  },
  { recipients: [{ to: ['sales@works.test'] }], language: 'en', retentionDays: 30 },
);
const visitor = { address: 'office', isEditor: false, user: async () => undefined, cookie: () => undefined };
const submit = (message: string) =>
  enquiries.submit('expert', { fields: { ...EXPERT, message }, visit: visitAt('de'), visitor });
const messagesOf = (listed: readonly Enquiry[]) => listed.map(({ answers }) => answers.message);
const messagesIn = async (store: HoldingStore) => messagesOf(await store.all());

beforeEach(() => enquiryStore.removeBefore('9999-01-01T00:00:00.000Z'));

it('takes and mails an enquiry while the service refuses it, and hands it over later', async () => {
  network.use(http.post('https://information.test/*', () => new HttpResponse(null, { status: 403 }), { once: true }));
  expect(await submit('Can it strip 6 mm²?')).toMatchObject({ ok: true });
  await expect(enquiryStore.forward()).rejects.toThrow(ServiceUnavailable);
  expect([outbox.mails.length, await messagesIn(atService)]).toEqual([1, []]);

  await enquiryStore.forward();
  expect([await messagesIn(held), await messagesIn(atService)]).toEqual([[], ['Can it strip 6 mm²?']]);
});

it('ends the retention period both here and at the service', async () => {
  await submit('Old, handed over');
  await enquiryStore.forward();
  await submit('Old, held');
  clock.advance(31 * DAY);
  await submit('New');
  await enquiries.forgetOld();
  expect((await enquiryStore.all()).map(({ answers }) => answers.message)).toEqual(['New']);
});

it('keeps an enquiry that the service has no words for, and lists it among the others', async () => {
  await submit('First');
  clock.advance(1);
  await enquiries.submit('quote', { fields: QUOTE_ANSWERS, visit: visitAt('de'), visitor });
  const formsIn = async (store: Pick<HoldingStore, 'all'>) => (await store.all()).map(({ form }) => form);
  expect(await formsIn(enquiryStore)).toEqual(['expert', 'quote']);
  expect([await formsIn(held), await formsIn(atService)]).toEqual([['quote'], ['expert']]);
});

it('lists an enquiry that the service refuses', async () => {
  network.use(http.post('https://information.test/*', () => new HttpResponse(null, { status: 403 }), { once: true }));
  await submit('Refused');
  expect([messagesOf(await enquiryStore.all()), await messagesIn(held)]).toEqual([['Refused'], ['Refused']]);
});
