import { may, type Actor } from '~/domain/access/actor';
import { ENGLISH, type Language } from '~/domain/shared/language';
import { fail, ok, type Result } from '~/domain/shared/result';
import type { Texts } from '~/domain/shared/texts';
import { refusedImport, type ImportReport } from '~/domain/transfer/import-report';
import type { SpreadsheetFile, SpreadsheetFormat, Spreadsheets } from '~/domain/transfer/spreadsheets/spreadsheets';
import type { NamedBytes, TranslationFiles, XliffVersion } from '../translation-files';
import { isForStaff, type GivenTexts, type OwnTexts, type TextEntry } from './own-texts';
import { readTextSheets, textSheet, type ReadTexts } from './text-sheets';
import { readTextUnits, textUnits } from './text-units';

export interface TextSelection {
  readonly languages: readonly Language[];
  readonly withStaff?: boolean;
  /** Only the texts that a language lacks. */
  readonly onlyMissing?: boolean;
}

/** The interface texts as files for translators. */
export interface TextTransfer {
  toSheet(actor: Actor, selection: TextSelection, format: SpreadsheetFormat): Promise<Result<Uint8Array, 'forbidden'>>;
  /** One file for each language. */
  toXliff(actor: Actor, selection: TextSelection, version: XliffVersion): Promise<Result<NamedBytes[], 'forbidden'>>;
  /** By its name, the file is a spreadsheet, or else XLIFF or a zip archive of it. */
  import(
    actor: Actor,
    file: SpreadsheetFile,
    options: { readonly dryRun: boolean },
  ): Promise<Result<ImportReport, 'forbidden'>>;
}

interface Ports {
  readonly ownTexts: OwnTexts;
  readonly givenTexts: GivenTexts;
  readonly spreadsheets: Spreadsheets;
  readonly translationFiles: TranslationFiles;
  readonly texts: Texts;
}

export const XLIFF_NAME = /\.(?:xlf|xliff|sdlxliff|mqxliff|xml|zip)$/i;

export function createTextTransfer({
  ownTexts,
  givenTexts,
  spreadsheets,
  translationFiles,
  texts,
}: Ports): TextTransfer {
  async function select(
    actor: Actor,
    selection: TextSelection,
  ): Promise<Result<Map<Language, TextEntry[]>, 'forbidden'>> {
    const byLanguage = new Map<Language, TextEntry[]>();
    for (const language of selection.languages) {
      const listed = await ownTexts.list(actor, language);
      if (!listed.ok) return listed;
      byLanguage.set(
        language,
        listed.value.filter((entry) => selection.withStaff || !isForStaff(entry)),
      );
    }
    if (!selection.onlyMissing) return ok(byLanguage);
    // A row keeps the texts of its other languages, since an empty cell would remove them.
    const missing = new Set(
      [...byLanguage.values()].flat().flatMap(({ key, given, own }) => ((own ?? given) ? [] : [key])),
    );
    return ok(
      new Map([...byLanguage].map(([language, entries]) => [language, entries.filter(({ key }) => missing.has(key))])),
    );
  }

  function readXliff(file: NamedBytes): ReadTexts {
    const read = translationFiles.read([file]);
    if (read.ok) return readTextUnits(read.value);
    const { fileName, cause, detail = '' } = read.error;
    const errors = [{ file: fileName, cause: texts.translate(ENGLISH, `translation.refusals.${cause}`, { detail }) }];
    return { edits: [], errors, notices: [] };
  }

  return {
    async toSheet(actor, selection, format) {
      const selected = await select(actor, selection);
      return selected.ok ? ok(await spreadsheets.write(format, [textSheet(selected.value)])) : selected;
    },

    async toXliff(actor, selection, version) {
      const selected = await select(actor, selection);
      if (!selected.ok) return selected;
      const pages = [...selected.value]
        .filter(([, entries]) => entries.length > 0)
        .map(([language, entries]) => textUnits(entries, ownTexts.sourceLanguageFor(language), language));
      return ok(translationFiles.write(pages, version));
    },

    async import(actor, file, { dryRun }) {
      if (!may(actor, 'translate')) return fail('forbidden');
      const { edits, errors, notices } = XLIFF_NAME.test(file.name)
        ? readXliff(file)
        : readTextSheets(spreadsheets, file);
      if (errors.length > 0) return ok({ ...refusedImport(errors), notices });
      // A text that comes back as it went out stays the product's, and so follows its later versions.
      const own = edits.map((edit) =>
        edit.text === givenTexts(edit.language)[edit.key] ? { ...edit, text: undefined } : edit,
      );
      const saved = await ownTexts.save(actor, own, { subject: file.name, dryRun });
      return saved.ok ? ok({ ...saved.value, notices: [...notices, ...(saved.value.notices ?? [])] }) : saved;
    },
  };
}
