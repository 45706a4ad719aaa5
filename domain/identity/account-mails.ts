import type { Mail, MailTemplate } from '~/domain/mail/mail';
import type { People } from './people';

export interface Addressee {
  readonly subject: string;
  readonly email: string;
}

/** A mail about an account, in the language of its owner's profile. It asks the directory, so make it before a transaction. */
export async function accountMail(
  people: Pick<People, 'languageOf'>,
  { subject, email }: Addressee,
  template: MailTemplate,
  values: Mail['values'] = {},
): Promise<Mail> {
  // An outside provider need not give an email.
  return {
    to: email ? [email] : [],
    template,
    values,
    language: await people.languageOf(subject),
  };
}
