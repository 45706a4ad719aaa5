import { expect, it } from 'vitest';
import { OPERATOR } from '~/domain/access/actor';
import { DAY } from '~/domain/shared/clock';
import { uploadKey } from '~/domain/tickets/uploads';
import { rawMail } from '../../support/raw-mail';
import { accepted, lea, nora, openDesk } from './open-desk';

const PDF = { filename: 'Prüfbericht.pdf', content: '%PDF-1.7\n' };
const LOG = { filename: 'plc.log', content: 'E42 blade lock' };

async function withTicket() {
  const opened = await openDesk();
  const id = await opened.open();
  const { replyTo } = opened.mails.find(({ to }) => to.includes(nora.email))!;
  const receive = async (attachments: object[], to = replyTo) =>
    opened.desk.receiveMail(await rawMail({ to, text: 'See these.', attachments }));
  return { ...opened, id, receive, comment: async () => (await opened.ticket(id)).entries[0] };
}

it('documents become attachments under their own names, outlast the clean-up and are in an export', async () => {
  const { get, clock, receive, comment } = await withTicket();
  await receive([
    PDF,
    { ...LOG, contentType: 'text/plain', contentDisposition: 'inline' },
    { filename: 'C:\\data\\cuts.csv', content: 'a;b' },
    { filename: 'job.project', content: 'PK\u0003\u0004'.padEnd(60, '\0') },
    { filename: false, contentType: 'message/rfc822', contentDisposition: 'attachment', content: 'Subject: Old\n\nHi' },
    { filename: 'smime.p7s', contentType: 'application/pkcs7-signature', content: 'signed' },
  ]);
  const { text, attachments } = await comment();
  const names = ['Prüfbericht.pdf', 'plc.log', 'cuts.csv', 'job.project', 'mail.eml'];
  expect([text, attachments.map(({ fileName }) => fileName)]).toEqual(['See these.', names]);

  clock.advance(4 * DAY);
  await get('uploads').removeExpired();
  const log = await get('fileStore').get(uploadKey(attachments[1].id));
  expect(await new Response(log?.body).text()).toBe(LOG.content);
  const { files } = await accepted(get('exportPerson')(OPERATOR, nora.email));
  expect(files.map(({ key }) => key)).toEqual(expect.arrayContaining(attachments.map(({ id }) => uploadKey(id))));
});

it('the comment says which files are left out, and why', async () => {
  const { receive, comment } = await withTicket();
  await receive([
    { filename: 'a.pdf.EXE. ', content: 'MZ' },
    { filename: 'setup', content: 'MZ'.padEnd(100, '\0') },
    { filename: 'nothing.txt', content: Buffer.alloc(0) },
    ...Array.from({ length: 12 }, (_, index) => ({ ...LOG, filename: `${index + 1}.log` })),
  ]);
  const { text, attachments } = await comment();
  expect(attachments).toHaveLength(10);
  expect(text.split('\n').slice(2)).toEqual([
    'Not attached, as a ticket takes no programs: a.pdf.EXE., setup',
    'Not attached, as empty: nothing.txt',
    'Not attached, as a message takes 10 files: 11.log, 12.log',
  ]);
});

it("a held mail's documents come along into a ticket, and in a note they are the staff's alone", async () => {
  const { desk, id, receive, ticket } = await withTicket();
  const [caller] = await desk.intake.find(lea, nora.email);
  const form = { location: 'org-alpenkabel/', machine: 'other', machineName: 'Press', type: 'other' };
  const { key } = await receive([PDF], 'tickets@example.net');
  const opened = await accepted(desk.intake.open(lea, caller, { ...form, subject: 'Mail', description: 'Text' }, key));
  expect(opened.description.attachments).toMatchObject([{ fileName: PDF.filename, mimeType: 'application/pdf' }]);

  await accepted(desk.heldMail.addToTicket(lea, (await receive([LOG], 'tickets@example.net')).key, id));
  await accepted(desk.merge(lea, id, opened.id));
  const [file] = (await desk.staffSide.view(lea, opened.id))!.notes[0].attachments;
  expect(await desk.staffSide.noteFile(lea, opened.id, file.id)).toMatchObject({ fileName: LOG.filename });
  expect(await desk.staffSide.noteFile(nora, opened.id, file.id)).toBeUndefined();
  expect(JSON.stringify([await ticket(id), await desk.customerSide.view(nora, opened.id)])).not.toContain(file.id);
});
