import type { MailedFile } from '~/domain/mail/mail';
import { notFound, type PageArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';

/** Sends the answer the way that a real one comes. */
export async function answerMail(args: PageArguments): Promise<'added' | 'held'> {
  const { mailbox, desk, writeAnswer } = scopeOf(args.context).services;
  const form = await args.request.formData().catch(() => undefined);
  const mail = (await mailbox?.latest())?.find(({ id, thread }) => id === form?.get('id') && thread !== undefined);
  if (!form || !mail || !desk) throw await notFound(args);

  const [text, file] = [form.get('text'), form.get('file')];
  const files: MailedFile[] =
    file instanceof File && file.size > 0
      ? [{ fileName: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }]
      : [];
  const { heldFor } = await desk.receiveMail(await writeAnswer(mail, typeof text === 'string' ? text : '', files));
  return heldFor ? 'held' : 'added';
}
