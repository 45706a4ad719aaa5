import { http, HttpResponse } from 'msw';
import { afterAll, beforeEach, describe, expect, it } from 'vitest';
import { createGraphqlEnquiries } from '~/adapters/graphql/information/enquiries/graphql-enquiries';
import { createSqlEnquiries } from '~/adapters/sql/enquiries/sql-enquiries';
import { QUESTIONS, type EnquiryStore } from '~/domain/enquiries/enquiry';
import { createForwardingStore } from '~/domain/enquiries/forwarding';
import { ServiceUnavailable } from '~/domain/shared/faults';
import { informationUnderMsw } from '../services/information/under-msw';
import { enquiry } from '../support/enquiry-fixtures';
import { openTestInstallation } from '../support/test-installation';

const { client, network, environment } = await informationUnderMsw();
const installation = await openTestInstallation();
afterAll(() => installation.close());

const sql = createSqlEnquiries(installation.get('database'));
const graphql = createGraphqlEnquiries(client);
const forwarding = createForwardingStore(sql, graphql);
const adapters: [string, EnquiryStore][] = [
  ['SQL', sql],
  ['GraphQL', graphql],
  ['GraphQL behind SQL', forwarding],
];

const at = (minute: number) => new Date(Date.UTC(2026, 2, 2, 0, minute)).toISOString();
const idsIn = async (store: EnquiryStore) => (await store.all()).map(({ id }) => id);

beforeEach(() => forwarding.removeBefore('9999'));

describe.each(adapters)('enquiries on %s', (_name, store) => {
  it('gives every answer back as it was typed', async () => {
    const answers = Object.fromEntries(QUESTIONS.map((question) => [question, `${question} "圧着"\n<b>'; --`]));
    await store.add(enquiry('one', { answers }));
    expect(await store.all()).toEqual([enquiry('one', { answers })]);
  });

  it('keeps the first of two with the same id', async () => {
    await store.add(enquiry('one'));
    await store.add(enquiry('one', { form: 'oss' }));
    expect(await store.all()).toEqual([enquiry('one')]);
  });

  it('lists more than a page of them, oldest first', async () => {
    const minutes = Array.from({ length: 101 }, (_, minute) => minute);
    for (const minute of minutes.toReversed()) await store.add(enquiry(`e${minute}`, { receivedAt: at(minute) }));
    expect(await idsIn(store)).toEqual(minutes.map((minute) => `e${minute}`));
  });

  it('removes only what is older than the instant', async () => {
    for (const minute of [1, 2, 3]) await store.add(enquiry(`e${minute}`, { receivedAt: at(minute) }));
    await store.removeBefore(at(2));
    expect(await idsIn(store)).toEqual(['e2', 'e3']);
  });
});

describe('forwarding', () => {
  it('holds an enquiry while the service is down, and hands it over afterwards', async () => {
    network.use(http.post(environment.INFORMATION_ENDPOINT!, () => new HttpResponse(null, { status: 500 })));
    await forwarding.add(enquiry('held'));
    await expect(forwarding.forward()).rejects.toThrow(ServiceUnavailable);
    expect(await idsIn(sql)).toEqual(['held']);

    network.resetHandlers();
    await forwarding.forward();
    expect([await idsIn(sql), await idsIn(graphql)]).toEqual([[], ['held']]);
  });

  it('does not let one refused enquiry hold up the next', async () => {
    const choosy = createForwardingStore(sql, {
      ...graphql,
      add: (added) => (added.id === 'a' ? Promise.reject(new Error('refused')) : graphql.add(added)),
    });
    for (const id of ['a', 'b']) await choosy.add(enquiry(id));
    await expect(choosy.forward()).rejects.toThrow('refused');
    expect([await idsIn(sql), await idsIn(graphql)]).toEqual([['a'], ['b']]);
  });
});
