import type { Language } from '~/domain/shared/language';
import type { TextKey, Texts } from '~/domain/shared/texts';
import { tidyLine } from '~/domain/shared/typed-text';
import type { Mail } from './mail';

/** A mail in its final words. It is plain text, so nothing that a visitor typed can become markup. */
export interface ComposedMail {
  readonly to: readonly string[];
  readonly replyTo?: string;
  readonly language: Language;
  readonly subject: string;
  readonly text: string;
  readonly link?: string;
  readonly unsubscribeLink?: string;
  readonly choiceLinks?: readonly string[];
  readonly thread?: string;
}

const LONGEST_SUBJECT = 200;

export function compose({ template, values, choice, postscripts = [], ...mail }: Mail, texts: Texts): ComposedMail {
  const say = (key: TextKey): string => texts.translate(mail.language, key, values);
  const wording = template.startsWith('staff.') ? template : `mail.${template}`;
  const paragraphs = [
    say(`${wording}.body` as TextKey).trimEnd(),
    mail.link,
    choice && say(choice.question),
    choice?.answers.map(({ label, link }) => `${label}\n${link}`).join('\n'),
    ...postscripts.map(say),
    `-- \n${say('mail.signature')}`,
    mail.unsubscribeLink && `${say('mail.unsubscribe')}\n${mail.unsubscribeLink}`,
  ];
  return {
    ...mail,
    ...(choice && { choiceLinks: choice.answers.map(({ link }) => link) }),
    subject: tidyLine(say(`${wording}.subject` as TextKey))
      .slice(0, LONGEST_SUBJECT)
      .toWellFormed(),
    text: paragraphs.filter(Boolean).join('\n\n'),
  };
}
