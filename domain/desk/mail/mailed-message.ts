import type { MailedFile } from '~/domain/mail/mail';
import type { Language } from '~/domain/shared/language';
import type { Texts } from '~/domain/shared/texts';
import { tidyLine, tidyParagraphs } from '~/domain/shared/typed-text';
import { MOST_ATTACHMENTS } from '~/domain/tickets/ticket';
import { LONGEST_TEXT } from '~/domain/tickets/ticket-forms';
import type { TicketUser } from '~/domain/tickets/ticket-rules';
import type { Uploads } from '~/domain/tickets/uploads';

export interface MailedMessage {
  readonly comment: string;
  readonly attachments: readonly string[];
}

const LONGEST_FILE_LIST = 500;

export function cutTo(length: number, text: string): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).toWellFormed()}…`;
}

async function* streamOf(bytes: Uint8Array): AsyncGenerator<Uint8Array> {
  yield bytes;
}

/** Uploads a mail's files as the user's own. Those that a ticket does not take are named beneath the text. */
export async function mailedMessage(
  { uploads, texts }: { readonly uploads: Pick<Uploads, 'receive'>; readonly texts: Texts },
  user: TicketUser & { readonly language: Language },
  text: string,
  files: readonly MailedFile[],
  room = MOST_ATTACHMENTS,
): Promise<MailedMessage> {
  const attachments: string[] = [];
  const leftOut: string[] = [];
  for (const { fileName, bytes } of files) {
    const upload =
      attachments.length < room ? await uploads.receive(user, { fileName, body: streamOf(bytes) }) : undefined;
    if (upload?.ok) attachments.push(upload.value.id);
    else leftOut.push(tidyLine(fileName) || '?');
  }
  const names = cutTo(LONGEST_FILE_LIST, leftOut.join(', '));
  const remark = names && `\n\n${texts.translate(user.language, 'tickets.filesLeftOut', { names })}`;
  return { attachments, comment: (cutTo(LONGEST_TEXT - remark.length, tidyParagraphs(text)) + remark).trim() };
}
