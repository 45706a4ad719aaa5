import type { Language } from '~/domain/shared/language';
import type { TextKey, TextName } from '~/domain/shared/texts';

/** A mail to staff has its wording among their texts, and goes by its whole key. */
export type MailTemplate =
  | (TextName<'mail', '.subject'> & TextName<'mail', '.body'>)
  | `staff.${Extract<TextName<'staff', '.subject'>, TextName<'staff', '.body'>>}`;

/** A mail by what it says. */
export interface Mail {
  /** For a poster who will ask what became of it. */
  readonly id?: string;
  readonly to: readonly string[];
  readonly replyTo?: string;
  readonly language: Language;
  readonly template: MailTemplate;
  /** Fill the wording's placeholders, always as plain text. */
  readonly values: Readonly<Record<string, string>>;
  /** The address that the mail asks its reader to open. */
  readonly link?: string;
  readonly unsubscribeLink?: string;
  /** A question that one of these links answers. It follows the link. */
  readonly choice?: {
    readonly question: TextKey;
    readonly answers: readonly { readonly label: string; readonly link: string }[];
  };
  /** Sentences that follow those. */
  readonly postscripts?: readonly TextKey[];
  /** Mail programs show the mails that share it as one conversation. Letters, digits and dots. */
  readonly thread?: string;
}

export interface MailedFile {
  readonly fileName: string;
  readonly bytes: Uint8Array;
}

export interface Outbox {
  /** Stores the mail for delivery, within the running transaction if there is one. */
  post(mail: Mail): Promise<void>;
}
