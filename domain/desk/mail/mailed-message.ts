import type { MailedFile } from '~/domain/mail/mail';
import type { Language } from '~/domain/shared/language';
import { fail } from '~/domain/shared/result';
import type { Texts } from '~/domain/shared/texts';
import { tidyParagraphs } from '~/domain/shared/typed-text';
import { MOST_ATTACHMENTS } from '~/domain/tickets/ticket';
import { LONGEST_TEXT } from '~/domain/tickets/ticket-forms';
import { shownName } from '~/domain/tickets/upload-names';
import type { MailedFileRefusal, UploadRules, Uploads } from '~/domain/tickets/uploads';

export interface MailedMessage {
  readonly comment: string;
  readonly attachments: readonly string[];
}

export interface MailedMessagePorts {
  readonly uploads: Pick<Uploads, 'receiveMailed'>;
  readonly uploadRules: Pick<UploadRules, 'largestBytes'>;
  readonly texts: Texts;
}

const LONGEST_FILE_LIST = 500;

export function cutTo(length: number, text: string): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).toWellFormed()}…`;
}

/** Makes a mail's files the user's own uploads. Those that are left out are named beneath the text, by reason. */
export async function mailedMessage(
  { uploads, uploadRules, texts }: MailedMessagePorts,
  user: { readonly id: string; readonly language: Language },
  text: string,
  files: readonly MailedFile[],
  room = MOST_ATTACHMENTS,
): Promise<MailedMessage> {
  const attachments: string[] = [];
  const leftOut = new Map<MailedFileRefusal | 'tooMany', string[]>();
  for (const file of files) {
    const upload = attachments.length < room ? await uploads.receiveMailed(user.id, file) : fail('tooMany' as const);
    if (upload.ok) attachments.push(upload.value.id);
    else leftOut.set(upload.error, [...(leftOut.get(upload.error) ?? []), shownName(file.fileName) || '?']);
  }
  const limits = { megabytes: String(uploadRules.largestBytes / 2 ** 20), most: String(MOST_ATTACHMENTS) };
  const lines = [...leftOut].map(([reason, names]) =>
    texts.translate(user.language, `tickets.leftOut.${reason}`, {
      ...limits,
      names: cutTo(LONGEST_FILE_LIST, names.join(', ')),
    }),
  );
  const remark = lines.length > 0 ? `\n\n${lines.join('\n')}` : '';
  return { attachments, comment: (cutTo(LONGEST_TEXT - remark.length, tidyParagraphs(text)) + remark).trim() };
}
