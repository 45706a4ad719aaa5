import { expect, it } from 'vitest';
import { OPERATOR } from '~/domain/access/actor';
import { DAY } from '~/domain/shared/clock';
import { jpeg } from '../../support/portal-fixtures';
import { rawMail } from '../../support/raw-mail';
import { accepted, jonas, lea, max, nora, openDesk } from './open-desk';

async function withTicket() {
  const opened = await openDesk();
  const id = await opened.open();
  const routeOf = (email: string) => opened.mails.find(({ to }) => to.includes(email))!;
  const [own, staff] = [routeOf(nora.email), routeOf(lea.email)];
  opened.takeMails();
  const receive = async (mail: Parameters<typeof rawMail>[0] = {}) =>
    opened.desk.receiveMail(await rawMail({ to: own.replyTo, text: 'The left one.', ...mail }));
  const entries = async () => (await opened.ticket(id)).entries;
  return { ...opened, id, own, staff, receive, entries };
}

it('a reply becomes one comment with its photo, however often it is delivered', async () => {
  const { desk, own, entries, takeMails } = await withTicket();
  const source = await rawMail({
    from: 'Nora <Customer@Example.com>',
    to: own.replyTo!.toUpperCase(),
    text: 'The left one.\n\nOn Mon, Mar 2, 2026 at 9:00 AM Works <t@example.net> wrote:\n> Which blade?',
    attachments: [
      { filename: 'blade.jpg', content: jpeg() },
      { filename: 'run.exe', content: 'MZ' },
    ],
  });
  await Promise.all([desk.receiveMail(source), desk.receiveMail(source)]);
  await desk.receiveMail(source);
  expect(await entries()).toMatchObject([
    {
      author: { id: nora.id },
      text: 'The left one.\n\nNot attached, as a ticket takes no programs: run.exe',
      attachments: [{ fileName: 'blade.jpg' }],
    },
  ]);
  expect(takeMails()).toEqual([lea, max].map(({ email }) => `ticketCommented ${email}`));
});

it("counts by the thread where a server has dropped the address's token, and from an employee as a reply", async () => {
  const { staff, receive, entries } = await withTicket();
  await receive({ from: lea.email, to: 'tickets@example.net', references: `<${staff.thread}@example.net>` });
  expect(await entries()).toMatchObject([{ isFromStaff: true, author: { id: lea.id } }]);
});

it('holds all else for an employee, and answers none of it', async () => {
  const { desk, id, own, receive, entries, takeMails } = await withTicket();
  const reasons = [
    await receive({ to: 'tickets@example.net', subject: `Re: Ticket #${id}` }),
    await receive({ to: own.replyTo!.replace(/\w{4}@/, 'aaaa@') }),
    await receive({ from: jonas.email }),
    await receive({ headers: { 'Auto-Submitted': 'auto-replied' } }),
    await receive({ text: '> Which blade?' }),
    await desk.receiveMail(Buffer.from('Not a mail')),
  ].map(({ heldFor }) => heldFor);
  expect(reasons).toEqual(['noTicket', 'otherSender', 'otherSender', 'automatic', 'empty', 'unreadable']);
  expect([await entries(), takeMails()]).toEqual([[], []]);
  expect((await desk.heldMail.list(lea, 1))?.total).toBe(6);
  expect(await desk.heldMail.list(nora, 1)).toBeUndefined();
});

it('a token ends with the access of its holder', async () => {
  const { get, receive } = await withTicket();
  const [person] = await get('directory').people.byIds([nora.id]);
  await get('directory').people.commit({ person: { ...person, memberships: [] }, audit: [] });
  expect((await receive()).heldFor).toBe('otherSender');
});

it('reopens a closed ticket while that is allowed', async () => {
  const { id, clock, act, ticket, receive } = await withTicket();
  const close = () => act(lea, id, { intent: 'close', reason: 'solvedByProvider' });
  await close();
  await receive();
  expect((await ticket(id)).status).toBe('open');
  await close();
  clock.advance(31 * DAY);
  expect((await receive()).heldFor).toBe('closed');
});

it('ends a loop with an absence notice that does not say what it is', async () => {
  const { receive, entries } = await withTicket();
  for (let round = 0; round < 14; round++) await receive();
  expect(await entries()).toHaveLength(12);
});

it('an employee makes a held mail a ticket, once, or a note', async () => {
  const { desk, id, receive } = await withTicket();
  const attachments = [{ filename: 'blade.jpg', content: jpeg() }];
  const { key } = await receive({ to: 'tickets@example.net', attachments });
  const [caller] = await desk.intake.find(lea, nora.email);
  const form = { location: 'org-alpenkabel/', machine: 'other', machineName: 'Press', type: 'other' };
  const accept = () =>
    desk.intake.open(lea, caller, { ...form, severity: 'question', subject: 'Mail', description: 'Text' }, key);
  expect((await accepted(accept())).description.attachments).toMatchObject([{ fileName: 'blade.jpg' }]);
  expect((await accept()).ok).toBe(false);

  await accepted(desk.heldMail.addToTicket(lea, (await receive({ from: 'x@example.org' })).key, id));
  expect((await desk.staffSide.view(lea, id))?.notes[0].text).toMatch(/x@example\.org.*The left one/s);
  expect((await desk.heldMail.list(lea, 1))?.total).toBe(0);
});

it("erasing a person takes their mails, and their name out of the team's notes", async () => {
  const { get, desk, id, receive } = await withTicket();
  const { key } = await receive({ to: 'tickets@example.net' });
  await accepted(desk.work.addNote(lea, id, { comment: 'Nora Brandt called twice.' }));
  await accepted(get('erasePerson')(OPERATOR, nora.email));
  expect((await desk.staffSide.view(lea, id))?.notes[0].text).toBe('Former user called twice.');
  expect((await desk.heldMail.list(lea, 1))?.total).toBe(0);
  expect(await get('fileStore').get(`mails/${key}.eml`)).toBeUndefined();
});
