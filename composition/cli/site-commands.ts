import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { granted, OPERATOR } from '~/domain/access/actor';
import { timestamp } from '~/domain/shared/clock';
import { ConfigurationError } from '~/domain/shared/faults';
import { describeProblem } from '~/domain/transfer/import-report';
import { printImportReport, say, tell, withImportFlags, withInstallation, type Cli, type ImportFlags } from './cli';
import { encodingOption } from './encoding-option';
import { checkSite } from './site/check-site';
import { exportSettings } from './site/export-settings';
import { keepReplaced } from './site/keep-replaced';

interface SiteImportFlags extends ImportFlags {
  readonly force?: boolean;
  readonly prune?: boolean;
  readonly encoding?: string;
}

export function addSiteCommands({ program, importCommand, exportCommand }: Cli): void {
  program
    .command('check')
    .description('check settings, content and links, and ask each configured service; changes nothing')
    .argument('[dir]', 'the site folder; by default the one in SITE_DIR')
    .option('--json', 'print {ok, errors, warnings, services} and nothing else')
    .addOption(encodingOption())
    .action(check);

  withImportFlags(importCommand.command('site'))
    .description('import a site folder')
    .argument('<dir>', 'the site folder')
    .option(
      '--force',
      'overwrite pages, products and machines that changed in the store since the last import or export',
    )
    .option('--prune', 'delete what the folder no longer holds')
    .addOption(encodingOption())
    .action(importSite);

  exportCommand
    .command('site')
    .description('write the store as a site folder')
    .argument('<dir>', 'a new folder, or a site folder to bring up to date')
    .action(exportSite);
}

async function check(
  directory: string | undefined,
  flags: { readonly json?: boolean; readonly encoding?: string },
): Promise<void> {
  const report = await checkSite(directory, process.env, flags.encoding);
  if (!report.ok) process.exitCode = 1;
  if (flags.json) return say(JSON.stringify(report));

  for (const problem of report.errors) tell(describeProblem(problem));
  for (const warning of report.warnings) tell(`Before you go live: ${describeProblem(warning)}`);
  for (const { name, ok, detail } of report.services) say(`${name}: ${ok ? '' : 'FAILED: '}${detail}`);
  const count = report.errors.length + report.services.filter(({ ok }) => !ok).length;
  say(count === 0 ? 'No problems found.' : `${count} ${count === 1 ? 'problem' : 'problems'} found.`);
}

async function importSite(directory: string, flags: SiteImportFlags): Promise<void> {
  const { dryRun = false, force = false, prune = false, encoding } = flags;
  const onProgress = process.stderr.isTTY ? (step: string): void => tell(`${step}…`) : undefined;
  const report = await withInstallation(({ get, settings }) => {
    if (settings.content.hygraph.endpoint)
      tell("The site shows Hygraph's pages, not the folder's, while HYGRAPH_ENDPOINT is set.");
    return get('siteTransfer').import(OPERATOR, resolve(directory), { dryRun, force, prune, encoding, onProgress });
  });
  printImportReport(granted(report), flags);
}

async function exportSite(directory: string): Promise<void> {
  const target = resolve(directory);
  await withInstallation(async (installation) => {
    const { siteDirectory, server, isDemo } = installation.settings;
    if (await installation.get('importLedger').isStoreEmpty()) {
      throw new ConfigurationError(
        `There is nothing to export: the store is empty. Is ${server.dataDirectory} the right DATA_DIR? "millwright serve" fills it.`,
      );
    }
    await mkdir(target, { recursive: true });
    const keepIn = join(server.dataDirectory, 'replaced', timestamp(installation.get('clock')).replaceAll(':', '-'));
    const replaced = await keepReplaced(target, keepIn, () => installation.get('siteTransfer').export(target));
    if (replaced.length > 0) tell([`Replaced these; the earlier versions are in ${keepIn}:`, ...replaced].join('\n  '));
    await exportSettings(siteDirectory, target);
    if (!isDemo && target !== siteDirectory) {
      tell(`This is a copy. The site folder ${siteDirectory} was not brought up to date.`);
    }
  });
  say(`Exported to ${directory}.`);
}
