import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Option } from 'commander';
import { OPERATOR } from '~/domain/access/actor';
import { ConfigurationError } from '~/domain/shared/faults';
import type { Language } from '~/domain/shared/language';
import { MEGABYTE } from '~/domain/shared/sizes';
import type { TextName } from '~/domain/shared/texts';
import { refusedImport } from '~/domain/transfer/import-report';
import { countOutcomes } from '~/domain/translation/import-translations';
import type { PageImport } from '~/domain/translation/plan-import';
import {
  LARGEST_UPLOAD_BYTES,
  XLIFF_VERSIONS,
  type NamedBytes,
  type Refusal,
  type XliffVersion,
} from '~/domain/translation/translation-files';
import type { Installation } from '../installation';
import {
  printImportReport,
  say,
  tell,
  withImportFlags,
  withInstallation,
  writeOutput,
  type Cli,
  type ImportFlags,
} from './cli';
import { languageArgument } from './language-argument';

interface ExportFlags extends ImportFlags {
  readonly page?: string[];
  readonly language?: Language[];
  readonly xliff: XliffVersion;
  readonly all?: boolean;
}

interface XliffImportFlags extends ImportFlags {
  readonly page?: string;
  readonly language?: Language;
}

/** The causes are worded for the editor's screens. */
const HINTS: Partial<Record<string, string>> = {
  nothingOpen: 'The flag is --all.',
  noTarget: 'Add it to targetLanguages in page.yaml, and import the site.',
};

export function addTranslationCommands({ importCommand, exportCommand }: Cli): void {
  exportCommand
    .command('xliff')
    .description('write what awaits translation as XLIFF, and put it in progress')
    .argument('<target>', 'an .xlf file for one language; a .zip file or a folder for any number')
    .option('--page <ids>', 'only these pages, separated by commas', listOf(String))
    .option('--language <codes>', 'only these languages, separated by commas', listOf(languageArgument))
    .addOption(new Option('--xliff <version>', 'the XLIFF version').choices(XLIFF_VERSIONS).default('1.2'))
    .option('--all', 'include what is translated already')
    .option('--dry-run', 'show what would be written, and change nothing')
    .option('--json', 'print {files, segments} and nothing else')
    .action(exportXliff);

  withImportFlags(importCommand.command('xliff'))
    .description('import translated XLIFF files as drafts')
    .argument('<files...>', 'XLIFF 1.2 or 2.0 files, or zip archives of them')
    .option('--page <id>', 'refuse files for any other page')
    .option('--language <code>', 'refuse files in any other language', languageArgument)
    .action(importXliff);
}

function listOf<Item>(read: (text: string) => Item): (text: string, earlier?: Item[]) => Item[] {
  return (text, earlier = []) => [...earlier, ...text.split(',').map((item) => read(item.trim()))];
}

function inEnglish(installation: Installation, key: TextName<'translation'>, detail = ''): string {
  return installation.get('texts').translate('en', `translation.${key}`, { detail });
}

function exportXliff(target: string, flags: ExportFlags): Promise<void> {
  return withInstallation(async (installation) => {
    const singleFile = /\.(?:xlf|xliff)$/i.test(target);
    const { page: pageIds, language: languages, xliff: version, all: everything } = flags;
    const result = await installation.get('exportTranslations')(OPERATOR, {
      pageIds,
      languages,
      version,
      everything,
      singleFile,
    });
    if (!result.ok) {
      if (result.error === 'forbidden') throw new Error(result.error);
      const cause = inEnglish(installation, `export.failures.${result.error}`);
      throw new ConfigurationError([cause, HINTS[result.error]].filter(Boolean).join(' '));
    }

    const { files, segments, noteSent } = result.value;
    const outputs = /\.zip$/i.test(target)
      ? [{ name: target, bytes: installation.get('translationFiles').zip(files) }]
      : files.map(({ name, bytes }) => ({ name: singleFile ? target : join(target, name), bytes }));
    if (!flags.dryRun) {
      for (const { name, bytes } of outputs) await writeOutput(name, bytes);
      await noteSent();
    }

    const names = outputs.map(({ name }) => name);
    if (flags.json) say(JSON.stringify({ files: names, segments }));
    else say(`${flags.dryRun ? 'Would export' : 'Exported'} ${segments} segments to ${names.join(', ')}.`);
  });
}

function importXliff(paths: readonly string[], flags: XliffImportFlags): Promise<void> {
  return withInstallation(async (installation) => {
    const refuse = (file: string, cause: string): void => printImportReport(refusedImport([{ file, cause }]), flags);
    const refuseFor = ({ fileName, cause, detail }: Refusal): void =>
      refuse(fileName, inEnglish(installation, `refusals.${cause}`, detail));

    const files: NamedBytes[] = [];
    for (const name of paths) {
      const found = await stat(name).catch(() => undefined);
      if (!found?.isFile()) return refuse(name, 'there is no such file');
      if (found.size > LARGEST_UPLOAD_BYTES) {
        return refuseFor({ fileName: name, cause: 'tooLarge', detail: `${LARGEST_UPLOAD_BYTES / MEGABYTE} MB` });
      }
      files.push({ name, bytes: await readFile(name) });
    }

    const { dryRun = false, page: pageId, language } = flags;
    const result = await installation.get('importTranslations')(OPERATOR, { files, dryRun, pageId, language });
    if (!result.ok)
      return typeof result.error === 'string' ? refuse(paths.join(', '), result.error) : refuseFor(result.error);
    for (const page of result.value) tellAbout(page, installation);
    printImportReport({ ...countOutcomes(result.value), errors: [] }, flags);
  });
}

function tellAbout({ pageId, language, state, segments, dropped }: PageImport, installation: Installation): void {
  tell(`${pageId} (${language}): ${state}`);
  for (const { source, flags, outcome } of segments.filter((segment) => segment.flags.length > 0)) {
    const remarks = flags.map((flag) => inEnglish(installation, `flags.${flag}`)).join(', ');
    tell(`  ${remarks}${outcome === 'skipped' ? ' (skipped)' : ''}: ${JSON.stringify(source)}`);
  }
  for (const passage of dropped) tell(`  Dropped, as the source has no such passage: ${JSON.stringify(passage)}`);
}
