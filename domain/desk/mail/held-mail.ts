import type { SignedInUser } from '~/domain/access/visitor';
import type { MailedFile } from '~/domain/mail/mail';
import type { FileStore } from '~/domain/media/file-store';
import type { Paged } from '~/domain/shared/paging';
import { fail, ok, type Result } from '~/domain/shared/result';
import { textKey } from '~/domain/shared/texts';
import { invalid, isServiceStaff, type TicketRefusal, type TicketUser } from '~/domain/tickets/ticket-rules';
import type { CaseWork } from '../case-work';
import { MAILED_PREFIX, originalKey, settled, type ArrivalLog, type ArrivedMail, type ReadMail } from './incoming-mail';
import { mailedMessage, type MailedMessagePorts } from './mailed-message';

export type Employee = TicketUser & Pick<SignedInUser, 'language'>;

type Outcome = Promise<Result<void, TicketRefusal>>;

/** Mail that answers no ticket, until an employee has decided on it. Others get nothing. */
export interface HeldMail {
  list(user: TicketUser, page: number): Promise<Paged<ArrivedMail> | undefined>;
  /** Also one that is no longer held. */
  byKey(user: TicketUser, key: string): Promise<ArrivedMail | undefined>;
  /** Deletes it. */
  dismiss(user: TicketUser, key: string): Outcome;
  /** As a note, because nothing proves who wrote it. */
  addToTicket(user: Employee, key: string, typedNumber: string): Outcome;
  filesOf(mail: ArrivedMail): Promise<readonly MailedFile[]>;
}

interface Ports extends MailedMessagePorts {
  readonly arrivalLog: ArrivalLog;
  readonly readMail: ReadMail;
  readonly caseWork: Pick<CaseWork, 'addNote'>;
  readonly fileStore: Pick<FileStore, 'get' | 'remove'>;
}

const MAILS_PER_PAGE = 20;

export function createHeldMail(ports: Ports): HeldMail {
  const { arrivalLog, readMail, caseWork, fileStore, texts } = ports;

  const byKey: HeldMail['byKey'] = async (user, key) => (isServiceStaff(user) ? arrivalLog.byKey(key) : undefined);

  const filesOf: HeldMail['filesOf'] = async ({ key, heldFor }) => {
    const original = heldFor === 'tooLarge' ? undefined : await fileStore.get(originalKey(key));
    const mail = original && (await readMail(new Uint8Array(await new Response(original.body).arrayBuffer())));
    return mail?.files ?? [];
  };

  return {
    byKey,
    filesOf,
    list: async (user, page) => (isServiceStaff(user) ? arrivalLog.held(page, MAILS_PER_PAGE) : undefined),

    async dismiss(user, key) {
      const mail = await byKey(user, key);
      if (!mail?.heldFor) return fail({ kind: 'notFound' });
      await arrivalLog.replace(settled({ ...mail, from: '' }));
      await fileStore.remove(originalKey(key));
      return ok();
    },

    async addToTicket(user, key, typedNumber) {
      const mail = await byKey(user, key);
      if (!mail?.heldFor) return fail({ kind: 'notFound' });
      const ticketId = typedNumber.normalize('NFKC').trim().replace(/^#/, '');
      const heading = texts.translate(user.language, 'staff.desk.mail.noteHeading', {
        from: mail.from,
        subject: mail.subject,
      });
      const message = await mailedMessage(ports, user, `${heading}\n\n${mail.text}`, await filesOf(mail));
      const noted = await caseWork.addNote(user, ticketId, message, MAILED_PREFIX + key);
      if (!noted.ok) return invalid({ ticket: textKey('staff.desk.errors.noSuchTicket') });
      await arrivalLog.replace(settled(mail, ticketId));
      return ok();
    },
  };
}
