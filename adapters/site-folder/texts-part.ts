import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { granted } from '~/domain/access/actor';
import { canonicalJson } from '~/domain/shared/canonical-json';
import { ENGLISH, inListOrder, isLanguage, languagesOf, type Language } from '~/domain/shared/language';
import { fail, ok } from '~/domain/shared/result';
import type { EditGuard, RecordsReport } from '~/domain/transfer/edit-guard';
import { refusedImport } from '~/domain/transfer/import-report';
import type { ImportOptions, PendingImport, SiteFolderPart } from '~/domain/transfer/site-folder-part';
import type { GivenTexts, OwnTexts, OwnTextStore, TextEdit } from '~/domain/translation/interface-texts/own-texts';
import { englishOf } from '~/domain/translation/interface-texts/text-rules';
import { startReading, type Reading } from './files/reading';
import { isRecord } from './yaml/by-language';
import { readYamlFile } from './yaml/decode-yaml';
import { toYaml } from './yaml/write-yaml';

const TEXTS_FOLDER = 'texts';

export const textsFile = (language: Language): string => `${TEXTS_FOLDER}/${language}.yaml`;

interface Ports {
  readonly ownTexts: OwnTexts;
  readonly ownTextStore: OwnTextStore;
  readonly givenTexts: GivenTexts;
  readonly textEdits: EditGuard;
}

/** A site folder's `texts/`, with a file for each language. */
export function createTextsPart({ ownTexts, ownTextStore, givenTexts, textEdits }: Ports): SiteFolderPart {
  return {
    name: TEXTS_FOLDER,

    async read(directory, { actor, origin }) {
      const reading = startReading(directory);
      if (!(await reading.list('')).includes(TEXTS_FOLDER)) return ok(async () => refusedImport([]));
      const edits = await readEdits(reading);
      const save = async (how: Omit<ImportOptions, 'force'>): Promise<RecordsReport> =>
        granted(await ownTexts.save(actor, edits, { ...how, subject: TEXTS_FOLDER }));
      const problems = [...reading.problems(), ...(await save({ dryRun: true, prune: false })).errors];
      return problems.length > 0
        ? fail(problems)
        : ok<PendingImport>((options) => textEdits.import(TEXTS_FOLDER, save, options, origin));
    },

    async export(directory) {
      const stored = await ownTextStore.all();
      const written = (await readEdits(startReading(directory))).filter(({ key }) =>
        englishOf(key, givenTexts(ENGLISH)),
      );
      for (const language of inListOrder([...languagesOf(stored), ...written.map((edit) => edit.language)])) {
        const present = written.filter((edit) => edit.language === language).map(({ key, text }) => [key, text]);
        // A file that already says the same keeps its comments.
        if (canonicalJson(Object.fromEntries(present)) === canonicalJson(stored[language])) continue;
        const path = join(directory, textsFile(language));
        await mkdir(join(directory, TEXTS_FOLDER), { recursive: true });
        await (stored[language] ? writeFile(path, toYaml(stored[language])) : rm(path));
      }
      return textEdits.records();
    },
  };
}

async function readEdits(reading: Reading): Promise<TextEdit[]> {
  const edits: TextEdit[][] = [];
  for (const name of await reading.list(TEXTS_FOLDER)) {
    const [file, language] = [`${TEXTS_FOLDER}/${name}`, name.replace(/\.yaml$/, '')];
    if (isLanguage(language) && language !== name) edits.push(await readFile(language, reading));
    else reading.report({ file, cause: 'expected a file named by its language, such as it.yaml' });
  }
  return edits.flat();
}

/** Keys may be dotted or nested. */
async function readFile(language: Language, reading: Reading): Promise<TextEdit[]> {
  const source = await readYamlFile(textsFile(language), reading);
  if (source?.value === undefined) return [];
  const { file, lineOf } = source;

  function editsIn(value: unknown, path: readonly string[]): TextEdit[] {
    if (isRecord(value)) return Object.entries(value).flatMap(([name, inner]) => editsIn(inner, [...path, name]));
    const place = { file, line: lineOf(path) };
    if (typeof value === 'string' && path.length > 0) return [{ language, key: path.join('.'), text: value, place }];
    reading.report({
      ...place,
      cause: 'expected a key and its text, such as "common.save: Salva"; a text that starts with { or [ needs quotes',
    });
    return [];
  }
  return editsIn(source.value, []);
}
