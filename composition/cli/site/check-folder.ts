import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FORMS_FOLDER } from '~/adapters/site-folder/forms/form-files';
import { allMigrations } from '~/adapters/sql/migrations/all-migrations';
import { migrate } from '~/adapters/sql/migrations/migrate';
import { createFolderStore } from '~/adapters/storage/folder-store';
import { OPERATOR } from '~/domain/access/actor';
import { EMPTY_CATALOGUE, type CatalogueRecords } from '~/domain/catalogue/import/records';
import type { ContentFlaw } from '~/domain/content/checks/check-flaw';
import { checkLanguages, checkPaths, productMentionsOf } from '~/domain/content/checks/check-reach';
import type { FolderContent } from '~/domain/content/import/import-ports';
import type { ContentSnapshot } from '~/domain/content/import/snapshot';
import { unknownFormsIn } from '~/domain/enquiries/recipients';
import { followRouteRules } from '~/domain/routing/route-rules';
import type { Language } from '~/domain/shared/language';
import { readWrittenAddress } from '~/domain/sites/addresses/path';
import { EVERY_COUNTRY } from '~/domain/sites/country';
import { localeOf } from '~/domain/sites/locale';
import { localesOfSite, visibleCountries } from '~/domain/sites/site-locales';
import { describeProblem, type Problem } from '~/domain/transfer/import-report';
import { SITE_FOLDER } from '~/domain/transfer/record-ledger';
import type { FolderReading } from '~/domain/transfer/site-folder-part';
import { wire, type Wiring } from '../../container';
import type { Settings } from '../../settings/settings';
import { SETTINGS_FILE } from '../../settings/settings-sources';
import { siteRulesOf } from '../../settings/site-settings';
import { checkCareersPath } from './check-careers-path';
import { checkTexts } from './check-texts';

interface Findings {
  readonly errors: readonly Problem[];
  readonly notices: readonly Problem[];
}

/** Tries the folder on a throwaway store, so that stored data is never touched. */
export async function checkFolder(directory: string, settings: Settings, encoding?: string): Promise<Findings> {
  const dataDirectory = await mkdtemp(join(tmpdir(), 'millwright-check-'));
  const trial = wire(
    { ...settings, server: { ...settings.server, dataDirectory, databaseUrl: undefined } },
    { fileStore: createFolderStore(dataDirectory), informationService: undefined, ticketingService: undefined },
  );
  try {
    await migrate(trial.get('database'), allMigrations);
    const { specifications, models } = await knownTo(settings);
    await putSpecifications(specifications, trial);
    const { errors, notices } = await checkParts(directory, trial, { encoding, models: new Set(models) });
    const content = await trial.get('contentFolders').read(directory);
    const problems = [
      ...errors,
      ...(await checkRecipients(errors, trial)),
      ...(content.ok ? await checkContentFiles(content.value, trial) : content.error),
    ];
    const lacking = await checkTexts(
      trial.get('ownTexts'),
      languagesIn(content.ok ? content.value : undefined, settings),
    );
    return {
      errors: [...new Map(problems.map((problem) => [describeProblem(problem), problem])).values()],
      notices: [...notices, ...lacking],
    };
  } finally {
    await trial.get('database').close();
    await rm(dataDirectory, { recursive: true, force: true });
  }
}

interface Known extends Pick<CatalogueRecords, 'specifications'> {
  readonly models: readonly string[];
}

/** So that the trial calls new only what the real store lacks too. A store that is missing or down knows nothing. */
async function knownTo(settings: Settings): Promise<Known> {
  const { databaseUrl, dataDirectory } = settings.server;
  if (databaseUrl === undefined && !existsSync(join(dataDirectory, 'millwright.db')))
    return { specifications: [], models: [] };
  const { get } = wire(settings);
  try {
    const { specifications, items } = await get('catalogueStore')
      .load()
      .catch(() => EMPTY_CATALOGUE);
    const ofMachines = await get('plateStore')
      .models()
      .catch(() => []);
    return { specifications, models: [...ofMachines, ...items.flatMap(({ name }) => Object.values(name))] };
  } finally {
    await get('database').close();
  }
}

async function putSpecifications(specifications: Known['specifications'], trial: Wiring): Promise<void> {
  const store = trial.get('catalogueStore');
  const { revision } = await store.load();
  await trial.get('transactions').atomically(() => store.replace(revision, { ...EMPTY_CATALOGUE, specifications }));
}

/** The parts are imported so that links to products can be followed. How they fit the real store is for `--dry-run` to say. */
async function checkParts(
  directory: string,
  trial: Wiring,
  reading: Pick<FolderReading, 'encoding' | 'models'>,
): Promise<Findings> {
  const [errors, notices]: [Problem[], Problem[]] = [[], []];
  for (const part of trial.collect('siteFolderParts')) {
    const read = await part.read(directory, { ...reading, actor: OPERATOR, origin: SITE_FOLDER });
    if (read.ok) {
      const report = await trial
        .get('transactions')
        .atomically(() => read.value({ dryRun: false, force: true, prune: false }));
      notices.push(...(report.notices ?? []));
    } else errors.push(...read.error);
  }
  return { errors, notices };
}

function languagesIn(content: FolderContent | undefined, settings: Settings): readonly Language[] {
  if (!content) return settings.sites.internationalLanguages;
  const { sites, countries } = content.snapshot.system;
  const rules = siteRulesOf(settings);
  return sites.flatMap((site) =>
    localesOfSite(site, visibleCountries(countries, rules), rules).map(({ language }) => language),
  );
}

/** A form whose file is faulty was not imported, and would seem to be missing. */
async function checkRecipients(found: readonly Problem[], trial: Wiring): Promise<Problem[]> {
  if (found.some(({ file }) => file.startsWith(FORMS_FOLDER))) return [];
  const causes = unknownFormsIn(trial.get('settings').enquiries.recipients, await trial.get('forms').all());
  return causes.map((cause) => ({ file: SETTINGS_FILE, cause }));
}

async function checkContentFiles(content: FolderContent | undefined, trial: Wiring): Promise<readonly Problem[]> {
  const settings = trial.get('settings');
  const { sites, portal, content: source } = settings;
  if (!content) return source.hygraph.endpoint ? [] : [{ file: 'sites.yaml', cause: 'there is no such file' }];

  const { snapshot, locate } = content;
  const flaws = [
    ...checkLanguages(snapshot, siteRulesOf(settings)),
    ...checkPaths(snapshot, (path) => {
      const { segments } = readWrittenAddress(path);
      return (
        portal.formerPaths.includes(segments[0] ?? '') || followRouteRules(sites.routeRules, segments) !== undefined
      );
    }),
    ...(await checkProducts(snapshot, trial)),
  ];
  return [...checkCareersPath(snapshot, sites.careersPath), ...flaws.map(locate)];
}

/** A catalogue that has none of them is kept elsewhere, and one that is down is for its service check to report. */
async function checkProducts(snapshot: ContentSnapshot, trial: Wiring): Promise<ContentFlaw[]> {
  const mentions = productMentionsOf(snapshot);
  const slugs = [...new Set(mentions.map(({ mention }) => mention))];
  const found = await trial
    .get('productLinks')
    .find(slugs, localeOf(snapshot.fallbackLanguage, EVERY_COUNTRY, snapshot.fallbackLanguage))
    .catch(() => undefined);
  return found && found.size > 0 ? mentions.filter(({ mention }) => !found.has(mention)) : [];
}
