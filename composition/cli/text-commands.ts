import { Option } from 'commander';
import { openSpreadsheet } from '~/adapters/spreadsheets/spreadsheet-files';
import { granted, OPERATOR } from '~/domain/access/actor';
import { ConfigurationError } from '~/domain/shared/faults';
import type { Language } from '~/domain/shared/language';
import { offeredLanguages } from '~/domain/sites/network';
import { refusedImport } from '~/domain/transfer/import-report';
import { formatOf } from '~/domain/transfer/spreadsheets/spreadsheets';
import { XLIFF_NAME, type TextSelection } from '~/domain/translation/interface-texts/text-transfer';
import { XLIFF_VERSIONS, type XliffVersion } from '~/domain/translation/translation-files';
import type { Installation } from '../installation';
import {
  printImportReport,
  say,
  withImportFlags,
  withInstallation,
  writeOutput,
  type Cli,
  type ImportFlags,
} from './cli';
import { encodingOption } from './encoding-option';
import { languagesArgument } from './language-argument';

interface ExportFlags {
  readonly language?: Language[];
  readonly missing?: boolean;
  readonly staff?: boolean;
  readonly xliffVersion: XliffVersion;
}

export function addTextCommands({ importCommand, exportCommand }: Cli): void {
  exportCommand
    .command('texts')
    .description("write the interface's texts, mails included, for rewording or translation")
    .argument('<file>', 'a spreadsheet (.csv, .xlsx), XLIFF for one language (.xlf), or XLIFF for several (.zip)')
    .option('--language <codes>', "such as it,ar; by default all of the site's", languagesArgument)
    .option('--missing', 'only the texts that a language lacks')
    .option('--staff', "also the texts of the staff's screens")
    .addOption(new Option('--xliff-version <version>', 'of XLIFF files').choices(XLIFF_VERSIONS).default('1.2'))
    .action((path: string, flags: ExportFlags) =>
      withInstallation((installation) => exportTexts(installation, path, flags)),
    );

  withImportFlags(importCommand.command('texts'))
    .description('reword or translate the interface from a file that "export texts" wrote')
    .argument('<file>', 'a spreadsheet, an XLIFF file or a zip archive of them')
    .addOption(encodingOption())
    .action(importTexts);
}

async function exportTexts(installation: Installation, path: string, flags: ExportFlags): Promise<void> {
  const languages = flags.language ?? (await languagesOfSite(installation));
  const selection = { languages, withStaff: flags.staff, onlyMissing: flags.missing };
  const format = formatOf(path);
  const bytes = format
    ? granted(await installation.get('textTransfer').toSheet(OPERATOR, selection, format))
    : await xliffBytes(installation, path, selection, flags.xliffVersion);
  await writeOutput(path, bytes);
  say(`Wrote ${path}. Languages: ${languages.join(', ')}.`);
}

/** Before the first start, only the settings know of any. */
async function languagesOfSite({ get, settings }: Installation): Promise<readonly Language[]> {
  const { sites } = await get('contentSource').systemData();
  return sites.length > 0 ? offeredLanguages(await get('sites').network()) : settings.sites.internationalLanguages;
}

async function xliffBytes(
  { get }: Installation,
  path: string,
  selection: TextSelection,
  version: XliffVersion,
): Promise<Uint8Array> {
  if (!XLIFF_NAME.test(path)) throw new ConfigurationError(`${path}: the name must end in .csv, .xlsx, .xlf or .zip`);
  const files = granted(await get('textTransfer').toXliff(OPERATOR, selection, version));
  const [first, second] = files;
  if (!first) throw new ConfigurationError('No text is missing, so nothing was written.');
  if (/\.zip$/i.test(path)) return get('translationFiles').zip(files);
  if (second)
    throw new ConfigurationError('An XLIFF file holds one language. Name it with --language, or write a .zip.');
  return first.bytes;
}

async function importTexts(path: string, flags: ImportFlags & { readonly encoding?: string }): Promise<void> {
  const file = await openSpreadsheet(path, { encoding: flags.encoding });
  if (!file.ok) return printImportReport(refusedImport([file.error]), flags);
  const report = await withInstallation(({ get }) =>
    get('textTransfer').import(OPERATOR, file.value, { dryRun: flags.dryRun ?? false }),
  );
  printImportReport(granted(report), flags);
}
