import { dirname, join } from 'node:path';
import { Option } from 'commander';
import { CATALOGUE_FOLDER } from '~/adapters/spreadsheets/catalogue-folder';
import { keepFilesIn, mediaFolder } from '~/adapters/spreadsheets/media-folder';
import { formatToWrite, openSpreadsheet } from '~/adapters/spreadsheets/spreadsheet-files';
import { granted, OPERATOR } from '~/domain/access/actor';
import type { Change } from '~/domain/catalogue/import/changes';
import type { PendingProducts } from '~/domain/catalogue/import/product-import';
import { ConfigurationError } from '~/domain/shared/faults';
import { ok } from '~/domain/shared/result';
import { refusedImport } from '~/domain/transfer/import-report';
import type { DecimalMark } from '~/domain/transfer/spreadsheets/numbers';
import type { Installation } from '../installation';
import { knownMappings, MAPPING_TEXTS } from '../shipped/known-mappings';
import { askConsent } from './ask-consent';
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
import { encodingOption } from './encoding-option';
import { loadMapping, offerMapping } from './product-mappings';
import { isInSiteFolder } from './site/in-site-folder';

interface ProductImportFlags extends ImportFlags {
  readonly prune?: boolean;
  readonly decimalMark?: DecimalMark;
  readonly encoding?: string;
  readonly publishNew?: boolean;
  readonly mapping?: string;
}

export function addProductCommands({ importCommand, exportCommand }: Cli): void {
  withImportFlags(importCommand.command('products'))
    .description('add and update products, services and classifications from a spreadsheet')
    .argument('<file>', 'a CSV or XLSX file; "export products" writes one to start from')
    .option('--prune', 'take the file as the whole catalogue, and remove what it lacks')
    .addOption(new Option('--decimal-mark <mark>', 'how to read a number such as 1.234').choices(['point', 'comma']))
    .addOption(encodingOption())
    .option('--publish-new', 'make each new column a public specification without asking')
    .option(
      '--mapping <file>',
      `how to read another system's export: a YAML file, or ${[...MAPPING_TEXTS.keys()].join(', ')}`,
    )
    .action(importProducts);

  exportCommand
    .command('products')
    .description('write the catalogue as a spreadsheet that "import products" reads back unchanged')
    .argument('<file>', 'its name, ending in .csv or .xlsx')
    .option('--with-files', 'copy images and documents to files/ beside it, for another installation')
    .action(exportProducts);
}

async function importProducts(path: string, flags: ProductImportFlags): Promise<void> {
  const file = await openSpreadsheet(path, { encoding: flags.encoding });
  if (!file.ok) return printImportReport(refusedImport([file.error]), flags);

  const mapping = flags.mapping === undefined ? ok(undefined) : await loadMapping(flags.mapping);
  if (!mapping.ok) return printImportReport(refusedImport(mapping.error), flags);

  const { changes, proposal, ...report } = await withEmbeddedCatalogue(async ({ get, settings }) => {
    const { dryRun = false, prune = false, decimalMark = settings.catalogue.decimalMark } = flags;
    const folder = mediaFolder(dirname(path), join(settings.siteDirectory, 'media'));
    tell(`Reading ${path} …`);
    const pending = granted(
      await get('productImport').read(OPERATOR, file.value, folder, { decimalMark, mapping: mapping.value }),
    );
    tell(dryRun ? 'Comparing it with the catalogue …' : 'Checking and importing …');
    // The site folder's own catalogue is public as it stands, as it is for `import site`.
    const isOwn = !mapping.value && isInSiteFolder(path, CATALOGUE_FOLDER, settings);
    const publish = flags.publishNew || isOwn || dryRun ? 'all' : await agreedSpecifications(pending, prune);
    const outcome = await pending({ dryRun, prune, publish });
    if (!dryRun && outcome.errors.length === 0 && isOwn) {
      await get('productEdits').noteImport(pending, outcome);
    }
    const needsMapping = outcome.errors.length > 0 && !mapping.value && !flags.json;
    return {
      ...outcome,
      proposal: needsMapping ? granted(get('productImport').propose(OPERATOR, file.value, knownMappings())) : undefined,
    };
  });
  const shown = changes.filter(({ action }) => !flags.json && (flags.dryRun || action === 'remove'));
  for (const change of shown) say(describeChange(change));
  // Under the template's headings, a known export has a problem in nearly every cell.
  if (proposal?.known === undefined) printImportReport(report, flags);
  if (proposal) offerMapping(proposal, flags);
}

async function agreedSpecifications(pending: PendingProducts, prune: boolean): Promise<string[]> {
  if (!process.stdin.isTTY) return [];
  const { newSpecifications = [] } = await pending({ dryRun: true, prune });
  if (newSpecifications.length === 0) return [];
  const question = ['These columns are new specifications, which every visitor would see:', ...newSpecifications];
  return (await askConsent(`${question.join('\n  ')}\nPublish them?`)) ? [...newSpecifications] : [];
}

function describeChange({ action, subject, parts }: Change): string {
  return `${action} ${subject}${parts.length > 0 ? `: ${parts.join(', ')}` : ''}`;
}

async function exportProducts(path: string, { withFiles }: { withFiles?: boolean }): Promise<void> {
  const format = formatToWrite(path);
  await withEmbeddedCatalogue(async ({ get, settings }) => {
    const { bytes, items } = await get('productExport').write(
      format,
      withFiles ? keepFilesIn(dirname(path)) : undefined,
    );
    await writeOutput(path, bytes);
    if (isInSiteFolder(path, CATALOGUE_FOLDER, settings)) await get('productEdits').noteExport();
    say(`Wrote ${path}. Products and services: ${items}.`);
  });
}

function withEmbeddedCatalogue<Value>(work: (installation: Installation) => Promise<Value>): Promise<Value> {
  return withInstallation((installation) => {
    if (installation.settings.catalogue.endpoint === undefined) return work(installation);
    throw new ConfigurationError('Products come from the service at PRODUCTS_ENDPOINT, so they are maintained there.');
  });
}
