import { createHash } from 'node:crypto';
import type { AddressObject, Attachment, ParsedMail } from 'mailparser';
import type { ReadMail } from '~/domain/desk/mail/incoming-mail';
import { withNamedPartsAttached } from './attach-named-parts';
import { withoutHistory } from './cut-history';

const LINE_FEED = 0x0a;
const LONGEST_TEXT = 100_000;
const LONGEST_HTML = 2_000_000;
/** A picture in the text that is smaller than this is a signature's logo. */
const SMALLEST_PICTURE_BYTES = 10_000;

const USUALLY_NAMELESS: Readonly<Record<string, string>> = {
  'message/rfc822': 'mail.eml',
  'text/calendar': 'invitation.ics',
};

/** By RFC 3834 and 3464, and what Exchange and mailing lists send in their place. */
const SIGNS_OF_A_MACHINE = [
  /^auto-submitted:(?!\s*no\b)/i,
  /^precedence:\s*(?:bulk|junk|list|auto_reply)/i,
  /^x-auto(?:reply|respond):/i,
  /^return-path:\s*<>/i,
  /^content-type:\s*multipart\/report/i,
  /^from:.*\b(?:mailer-daemon|postmaster)@/is,
];

const addressesIn = (field: AddressObject | AddressObject[] | undefined): string[] =>
  [field ?? []].flat().flatMap(({ value }) => value.flatMap(({ address }) => address ?? []));

const isLogo = ({ related, size, contentType }: Attachment): boolean =>
  related === true && contentType.startsWith('image/') && size < SMALLEST_PICTURE_BYTES;

const isSignature = ({ contentType }: Attachment): boolean => /\/(?:(?:x-)?pkcs7|pgp)-signature$/.test(contentType);

const nameOf = ({ filename, contentType }: Attachment): string => filename ?? USUALLY_NAMELESS[contentType] ?? '';

async function incomingOf(mail: ParsedMail): ReturnType<ReadMail> {
  const [from] = addressesIn(mail.from);
  if (from === undefined || mail.textConversionError) return undefined;
  const { messageId, subject = '', date, inReplyTo, references, headerLines, attachments } = mail;
  const wholeText = (mail.text ?? '').slice(0, LONGEST_TEXT);
  const deliveredTo = headerLines
    .filter(({ key }) => ['delivered-to', 'x-original-to'].includes(key))
    .map(({ line }) => line);
  // Some programs use one id for several messages, so the content counts too.
  const marks = [
    messageId ?? date,
    from,
    subject,
    wholeText.replaceAll(/\s/g, ''),
    attachments.map(({ checksum }) => checksum),
  ];
  return {
    identity: createHash('sha256').update(JSON.stringify(marks)).digest('hex'),
    from,
    subject,
    wholeText,
    leads: [
      ...addressesIn(mail.to),
      ...addressesIn(mail.cc),
      ...deliveredTo,
      ...[inReplyTo ?? [], references ?? []].flat(),
    ],
    answer: await withoutHistory(wholeText),
    files: attachments
      .filter((file) => !isLogo(file) && !isSignature(file))
      .map((file) => ({ fileName: nameOf(file), bytes: file.content })),
    isAutomatic: headerLines.some(({ line }) => SIGNS_OF_A_MACHINE.some((sign) => sign.test(line))),
  };
}

async function parse(source: Buffer): Promise<ParsedMail> {
  const { simpleParser } = await import('mailparser');
  const options = { keepCidLinks: true, skipTextToHtml: true, maxHtmlLengthToParse: LONGEST_HTML };
  const mail = await simpleParser(source, options);
  if (mail.text?.trim() || !mail.html) return mail;
  // The library makes text of HTML only where that is the whole mail, and not beside a photo.
  const alone = `Content-Type: text/html; charset=utf-8

${mail.html}`;
  const { text, textConversionError } = await simpleParser(alone, options);
  return { ...mail, text, textConversionError };
}

/** As old Mac programs save a mail. Beside any other line end, a lone CR is content. */
function withLineFeeds(source: Uint8Array): Uint8Array {
  return source.includes(LINE_FEED)
    ? source
    : Buffer.from(Buffer.from(source).toString('latin1').replaceAll('\r', '\r\n'), 'latin1');
}

export const readMail: ReadMail = (source) =>
  withNamedPartsAttached(withLineFeeds(source))
    .then(parse)
    .then(incomingOf)
    .catch(() => undefined);
