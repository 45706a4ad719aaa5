import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import type { Installation } from '~/composition/installation';
import { EDITOR, OPERATOR } from '~/domain/access/actor';
import { changeOf, erase } from '~/domain/directory/decision';
import { newPerson } from '~/domain/directory/person';
import { DAY } from '~/domain/shared/clock';
import { fail } from '~/domain/shared/result';
import { fakeClock } from '../../support/fakes';
import { openTestInstallation } from '../../support/test-installation';

const CALLER = { idToken: () => '' };
const clock = fakeClock();
const at = clock.now().toISOString();
const ann = newPerson({ id: 'ann', email: 'ann@example.com', firstName: 'Ann', lastName: 'Ott', language: 'en' });

let installation: Installation;
let get: Installation['get'];
let ticketId: string;

beforeEach(async () => {
  installation = await openTestInstallation({ overrides: { clock }, environment: { MAIL_RETENTION_DAYS: '30' } });
  ({ get } = installation);
  await get('directory').people.commit({ person: ann, audit: [] });
  const text = 'It jams. Ask joann@example.com.\nAnn Ott, ANN@example.com.';
  ({ id: ticketId } = await get('ticketStore').open(CALLER, {
    organization: { id: 'works', name: 'Works' },
    location: 'Hall',
    machine: { name: 'Press', serialNumber: '1' },
    type: 'malfunction',
    severity: 'limited',
    subject: 'Jam',
    description: { key: 'k', at, author: { id: 'ann', name: 'Ann Ott' }, text, attachments: [] },
  }));
});
afterEach(() => installation.close());

const ticket = () => get('ticketStore').byId(CALLER, ticketId);
const ERASED = {
  subject: 'Jam',
  contact: { name: 'Former user' },
  description: { author: { name: 'Former user' }, text: 'It jams. Ask joann@example.com.\nFormer user, Former user.' },
};

it('a ticket stays readable without the person, and cannot be found by their name', async () => {
  await get('erasePerson')(OPERATOR, ann.email);
  expect(await ticket()).toMatchObject(ERASED);
  const query = { scope: 'all', order: 'urgency', page: 1, pageSize: 9, text: 'Ott' } as const;
  expect((await get('ticketStore').search(CALLER, query)).total).toBe(0);
});

it('someone whose account was deleted earlier is still found', async () => {
  await get('directory').people.commit(changeOf(erase({ ...ann, version: 1 }), '', at));
  await get('erasePerson')(OPERATOR, ann.email);
  expect(await ticket()).toMatchObject(ERASED);
});

it('nothing is erased or read without the permission, or erased without its audit entry', async () => {
  expect([await get('erasePerson')(EDITOR, ann.email), await get('exportPerson')(EDITOR, ann.email)]).toEqual([
    fail('forbidden'),
    fail('forbidden'),
  ]);
  vi.spyOn(get('auditTrail'), 'add').mockRejectedValue(new Error('The disk is full'));
  await expect(get('erasePerson')(OPERATOR, ann.email)).rejects.toThrow('The disk is full');
  expect([(await ticket())?.contact.name, (await get('directory').people.byEmail(ann.email))?.id]).toEqual([
    'Ann Ott',
    'ann',
  ]);
});

it('refused mail ends with its retention period, and waiting mail never does', async () => {
  const mail = { to: [ann.email], language: 'en', subject: 'S', text: 'T' } as const;
  await get('mailQueue').put({ id: 'refused', mail, postedAt: at, attempts: 1 });
  await get('mailQueue').put({ id: 'waiting', mail, postedAt: at, attempts: 1, dueAt: at });
  const idsAfter = async (days: number) => {
    clock.advance(days * DAY);
    await get('collect')('jobs')
      .find(({ name }) => name === 'old mail')!
      .run();
    return (await get('mailQueue').all()).map(({ id }) => id).toSorted();
  };
  expect([await idsAfter(29), await idsAfter(2)]).toEqual([['refused', 'waiting'], ['waiting']]);
});
