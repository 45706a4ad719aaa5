import { data } from 'react-router';
import { timestamp } from '~/domain/shared/clock';
import type { FieldErrors } from '~/domain/shared/field-errors';
import { inListOrder, type Language, type Localized } from '~/domain/shared/language';
import { LANGUAGES } from '~/domain/shared/language-codes';
import { languageName } from '~/domain/shared/language-name';
import type { TextName } from '~/domain/shared/texts';
import { offeredLanguages } from '~/domain/sites/network';
import { SPREADSHEET_TYPES, type SpreadsheetFormat, type TextSheet } from '~/domain/transfer/spreadsheets/spreadsheets';
import { fileHeaders } from '~/ui/http/file-response';
import { refusedWith, type RefusalCode } from '~/ui/http/refusal-statuses';
import type { RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf, type RequestScope } from '~/ui/http/request.server';
import { PRIVATE } from '~/ui/http/response-policy.server';
import type { Answer, Reply } from '~/ui/kit/reply';

export function askedFormat({ url }: RequestArguments): SpreadsheetFormat {
  return url.searchParams.get('format') === 'csv' ? 'csv' : 'xlsx';
}

export function spreadsheetResponse(args: RequestArguments, name: string, bytes: Uint8Array): Response {
  const format = askedFormat(args);
  const fileName = `${name}-${timestamp(scopeOf(args.context).services.clock).slice(0, 10)}.${format}`;
  const headers = fileHeaders({ fileName, mimeType: SPREADSHEET_TYPES[format], download: true, cacheControl: PRIVATE });
  return new Response(new Uint8Array(bytes), { headers });
}

export async function rowsResponse(args: RequestArguments, name: string, rows: TextSheet['rows']): Promise<Response> {
  return spreadsheetResponse(
    args,
    name,
    await scopeOf(args.context).services.spreadsheets.write(askedFormat(args), [{ name, rows }]),
  );
}

type UsualRefusal = TextName<'staff.office.refusals'> & RefusalCode;

/** For the refusals that mean the same on every screen. `by` is who got there first. */
export function usualRefusal({ t }: RequestScope, code: UsualRefusal, by?: string): Answer {
  const title = by ? t('staff.office.changedBy', { name: by }) : t(`staff.office.refusals.${code}`);
  return data<Reply>({ problem: { title, isFinal: code !== 'invalid' } }, refusedWith(code));
}

export function faultyFields(errors: FieldErrors): Answer {
  return data<Reply>({ errors }, refusedWith('invalid'));
}

export interface LanguageOption {
  readonly value: Language;
  readonly label: string;
}

/** The site's languages, the fallback language first. */
export function languageOptionsOf({ visit: { network, locale } }: RequestScope): LanguageOption[] {
  const languages = new Set([locale.fallbackLanguage, ...inListOrder(offeredLanguages(network))]);
  return [...languages].map((value) => ({ value, label: languageName(value, locale.language) }));
}

/** From the fields `NAME.en`, `NAME.de` and so on. An empty one stays, so that it can clear a text. */
export function localizedIn(fields: Readonly<Record<string, string>>, name: string): Localized<string> {
  return Object.fromEntries(
    LANGUAGES.filter((code) => `${name}.${code}` in fields).map((code) => [code, fields[`${name}.${code}`]]),
  );
}
