import { onTestFinished } from 'vitest';
import { seedDemoDirectory } from '~/composition/demo-directory';
import type { RulePart } from '~/domain/desk/rules/rule-book';
import { byPriority } from '~/domain/desk/rules/rules';
import { newPerson } from '~/domain/directory/person';
import type { Result } from '~/domain/shared/result';
import { fakeClock, recordingOutbox } from '../../support/fakes';
import { ALPENKABEL, machine, NORDWIRE, OWN_MACHINE, TICKET_FORM } from '../../support/portal-fixtures';
import { NETWORK } from '../../support/sample-network';
import { openTestInstallation } from '../../support/test-installation';

const user = (id: string, fullName: string, email: string, organizations = [ALPENKABEL]) => ({
  id,
  fullName,
  email,
  organizations,
  language: 'en' as const,
  services: ['ticketing'],
  isEmployee: organizations.length === 0,
  isDelegatedAdminInternal: id === 'demo-employee',
  idToken: () => '',
});
export const nora = user('demo-customer', 'Nora Brandt', 'customer@example.com');
export const jonas = user('demo-admin', 'Jonas Keller', 'admin@example.com');
export const petra = user('demo-other', 'Petra Novak', 'other@example.org', [NORDWIRE]);
export const lea = user('demo-employee', 'Lea Amstutz', 'employee@example.net', []);
export const max = user('max', 'Max Ott', 'max@example.net', []);

export async function accepted<Value>(outcome: Promise<Result<Value, unknown>>): Promise<Value> {
  const settled = await outcome;
  if (!settled.ok) throw new Error(JSON.stringify(settled.error));
  return settled.value;
}

export const targets = (firstReply: string, solution = '') =>
  byPriority(() => ({ firstReply, nextReply: firstReply, solution }));

/** The desk of the demo's people and a second employee, on Monday 2 March 2026 at 09:00 UTC. */
export async function openDesk() {
  const [clock, outbox] = [fakeClock(), recordingOutbox()];
  const { get, close } = await openTestInstallation({
    overrides: { clock, outbox, sites: { network: async () => NETWORK } },
  });
  onTestFinished(close);
  const [desk, tickets, directory] = [get('desk')!, get('ticketDesk'), get('directory')];
  await seedDemoDirectory({ directory, transactions: get('transactions'), clock });
  const [{ memberships }] = await directory.people.byIds([lea.id]);
  const colleague = newPerson({ ...max, firstName: 'Max', lastName: 'Ott' });
  await directory.people.commit({
    person: { ...colleague, subject: max.id, standing: 'employee', memberships },
    audit: [],
  });
  await get('machineStore').change([machine('1', { code: OWN_MACHINE, location: 'Chur, Hall 1' })], []);

  return {
    get,
    desk,
    clock,
    mails: outbox.mails,
    takeMails: () => outbox.mails.splice(0).map(({ to, template }) => `${template.split('.').at(-1)} ${to.join()}`),
    open: async (form: object = {}, by = nora) => (await accepted(tickets.open(by, { ...TICKET_FORM, ...form }))).id,
    act: (by: typeof nora, id: string, command: object) => accepted(tickets.act(by, id, command)),
    ticket: async (id: string) => (await get('ticketQueries').byId(lea, id))!,
    listed: async (filter: object, by = lea) =>
      (await accepted(desk.queue.list(by, filter))).tickets.items.map(({ id }) => id),
    setRule: async (part: RulePart, form: object, id?: string) =>
      accepted(desk.ruleBook.change(lea, { part, form, id, seen: (await desk.rules()).version })),
  };
}
