import { textsFile } from '~/adapters/site-folder/texts-part';
import { granted, OPERATOR } from '~/domain/access/actor';
import type { Language } from '~/domain/shared/language';
import type { Problem } from '~/domain/transfer/import-report';
import { isForStaff, type OwnTexts } from '~/domain/translation/interface-texts/own-texts';

/** Counts what each language lacks. Staff screens do with English or German. */
export async function checkTexts(ownTexts: OwnTexts, languages: readonly Language[]): Promise<Problem[]> {
  const notices: Problem[] = [];
  for (const language of new Set(languages)) {
    const entries = granted(await ownTexts.list(OPERATOR, language)).filter((entry) => !isForStaff(entry));
    const lacking = entries.filter(({ given, own }) => (own ?? given) === undefined).length;
    const advice = `"millwright export texts ${language}.xlsx --language ${language} --missing" lists them`;
    const cause = `${language} lacks ${lacking} of ${entries.length} interface texts, which show in another language; ${advice}`;
    if (lacking > 0) notices.push({ file: textsFile(language), cause });
  }
  return notices;
}
