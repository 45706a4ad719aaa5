import { runInNewContext } from 'node:vm';

/** The quote library's patterns can take minutes on a line that is made for it. */
const QUOTE_SEARCH_MS = 2000;

const FROM = 'From|Von|De|De la|Da|Van|Od|Feladó|Från|Fra|Lähettäjä|Kimden|От|Від|差出人|发件人|寄件者|보낸 사람';
const COLON = '[:：]';
/** Outlook marks no line of the history, but repeats its headers above it. The library knows them in five languages. */
const REPEATED_HEADERS = new RegExp(
  String.raw`^(?:[-_]{5}.*\n+)?(?:${FROM}) ?${COLON}.*@.*\n(?:[\p{L} ]{1,20}${COLON}.*\n){2}`,
  'mu',
);
/** In any language, "On a day, someone wrote:" has a year and a time, and ends with a colon. */
const ATTRIBUTION = /(?:^|\n\n)(?=.*(?:\n.*)?20\d\d)(?=.*(?:\n.*)?\d:\d\d).*(?:\n.*)?[:：]$/;
const SIGNATURE = /^\s*(?:-- ?|_{32})$/m;

interface Fragment {
  readonly text: string;
  readonly isQuoted: boolean;
}

/** The library also hides all that follows "Regards" or a ruled line, and with it a postscript or a machine's log. */
function writtenIn(fragments: readonly Fragment[]): string {
  const written: string[] = [];
  let isSigned = false;
  for (const [index, { text, isQuoted }] of fragments.entries()) {
    // Where its lines are not marked, the history has no end.
    if (isQuoted && !/^>/m.test(text)) break;
    isSigned = !isQuoted && (isSigned || text.search(SIGNATURE) === 0);
    if (isQuoted || isSigned) continue;
    written.push(fragments[index + 1]?.isQuoted ? `${text.trimEnd().replace(ATTRIBUTION, '')}\n` : text);
  }
  return written.join('\n').trim();
}

/** What a mail's sender has written, without the quoted history and the signature. */
export async function withoutHistory(text: string): Promise<string> {
  const { default: EmailReplyParser } = await import('email-reply-parser');
  function cut(): string {
    const fragments = new EmailReplyParser().read(text.split(REPEATED_HEADERS, 1)[0] ?? '').getFragments();
    return writtenIn(fragments.map((one) => ({ text: one.getContent(), isQuoted: one.isQuoted() })));
  }
  return String(runInNewContext('cut()', { cut }, { timeout: QUOTE_SEARCH_MS }));
}
