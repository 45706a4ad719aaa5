import { cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isMap, isScalar, parseDocument, stringify, visit, type Document } from 'yaml';
import { ENGLISH, isLanguage, type Language, type Localized } from '~/domain/shared/language';
import { STARTER_DIRECTORY } from '../../package-paths';
import { SETTINGS_FILE } from '../../settings/settings-sources';
import { sampleProducts, type Samples } from './sample-products';

export interface NewSite {
  readonly name: string;
  /** The first is the fallback language. */
  readonly languages: readonly [Language, ...Language[]];
  readonly timeZone: string;
  readonly portalPath: string;
}

/** The sample pages and products come in these languages. */
const PORTAL_NAMES: Localized<string> = {
  en: 'Customer portal',
  de: 'Kundenportal',
  it: 'Area clienti',
  pl: 'Strefa klienta',
};

/** Any other language falls back. The fallback language itself cannot, and starts from the English words. */
function samplesFor({ languages: [fallback, ...others] }: NewSite): Samples {
  const written = others
    .filter((language) => language in PORTAL_NAMES)
    .map((language) => [language, language] as const);
  return new Map([[fallback, fallback in PORTAL_NAMES ? fallback : ENGLISH], ...written]);
}

export async function writeStarter(directory: string, site: NewSite): Promise<void> {
  const [fallback, ...others] = site.languages;
  const samples = samplesFor(site);
  await cp(STARTER_DIRECTORY, directory, { recursive: true });

  await editYaml(join(directory, SETTINGS_FILE), (settings) => {
    settings.setIn(['company', 'name'], site.name);
    settings.setIn(['company', 'portalName'], PORTAL_NAMES[samples.get(fallback) ?? ENGLISH]);
    settings.setIn(['company', 'timeZone'], site.timeZone);
    settings.setIn(['sites', 'fallbackLanguage'], fallback);
    settings.setIn(['sites', 'internationalLanguages'], settings.createNode(site.languages, { flow: true }));
    settings.setIn(['portal', 'path'], site.portalPath);
  });
  await editYaml(join(directory, 'sites.yaml'), (sites) => sites.setIn([0, 'name'], site.name));
  await editYaml(join(directory, 'navigation/main.yaml'), (navigation) => keepLanguages(navigation, samples));
  await editYaml(join(directory, 'pages/main/page-company/page.yaml'), (page) =>
    page.set('targetLanguages', page.createNode(others, { flow: true })),
  );
  await writePages(join(directory, 'pages/main'), samples, site.name);
  await mkdir(join(directory, 'catalogue'), { recursive: true });
  await writeFile(join(directory, 'catalogue/products.csv'), sampleProducts(samples));
}

async function editYaml(path: string, edit: (document: Document) => void): Promise<void> {
  const document = parseDocument(await readFile(path, 'utf8'));
  edit(document);
  await writeFile(path, document.toString({ lineWidth: 0 }));
}

function keepLanguages(document: Document, samples: Samples): void {
  visit(document, {
    Pair(_key, pair) {
      const { value } = pair;
      if (!isMap(value) || !value.items.every(({ key }) => isScalar(key) && isLanguage(key.value))) return;
      const kept = [...samples].map(([language, sample]) => [language, value.get(sample)]);
      pair.value = document.createNode(Object.fromEntries(kept), { flow: true });
    },
  });
}

async function writePages(folder: string, samples: Samples, name: string): Promise<void> {
  for (const page of await readdir(folder)) {
    const fileOf = (language: string): string => join(folder, page, `${language}.md`);
    for (const [language, sample] of samples) {
      const text = (await readFile(fileOf(sample), 'utf8'))
        .replace(`/${sample}.md`, `/${language}.md`)
        .replace('title: Your Company\n', () => stringify({ title: name }, { lineWidth: 0 }));
      await writeFile(fileOf(language), text);
    }
    for (const language of Object.keys(PORTAL_NAMES).filter(isLanguage))
      if (!samples.has(language)) await rm(fileOf(language));
  }
}
