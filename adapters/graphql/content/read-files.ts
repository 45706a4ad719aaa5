import type { ResultOf } from 'gql.tada';
import type { DownloadFile } from '~/domain/content/download-file';
import type { Stage } from '~/domain/content/page';
import { inLanguage, type Language, type Localized } from '~/domain/shared/language';
import { inBatches } from './batches';
import { graphql } from './graphql';
import type { Hygraph } from './hygraph';
import type { Locales } from './locales';

const filesQuery = graphql(`
  query filesQuery($slugs: [String], $stage: Stage!, $fallback: [Locale!], $downloadFilesSkip: Int = 0) {
    downloadFiles(where: { slug_in: $slugs }, stage: $stage, first: 100, skip: $downloadFilesSkip) {
      slug
      gated
      documentInStages(includeCurrent: true) {
        stage
        protectedBy {
          ... on Node {
            id
          }
        }
      }
      localizations(includeCurrent: true) {
        locale
        name
        file(forceParentLocale: true, locales: $fallback) {
          url
          fileName
          mimeType
          size
        }
      }
    }
  }
`);

type WireFile = ResultOf<typeof filesQuery>['downloadFiles'][number];

export async function readFiles(
  { read, locales }: Hygraph,
  wanted: readonly string[],
  language: Language,
  stage: Stage,
): Promise<DownloadFile[]> {
  const found = await inBatches(
    wanted,
    async (slugs) =>
      (await read(filesQuery, { slugs, stage, fallback: locales.preferring() }, locales.every)).downloadFiles,
  );
  const bySlug = new Map(found.map((entry) => [entry.slug, versionsOf(entry, stage, locales)]));
  return wanted.flatMap((slug) => inLanguage(bySlug.get(slug) ?? {}, language) ?? []);
}

function versionsOf(entry: WireFile, stage: Stage, locales: Locales): Localized<DownloadFile> {
  const guardIn = (wanted: Stage): string | undefined =>
    entry.documentInStages.find((document) => document.stage === wanted)?.protectedBy?.id;
  // An unpublished page comes as null in the published stage, and its file must not turn public for that.
  const protectedBy = guardIn(stage) ?? guardIn('DRAFT');

  return locales.byLanguage(entry.localizations, ({ name, file }, language) => {
    if (!file) return undefined;
    const media = { ...file, mimeType: file.mimeType ?? 'application/octet-stream', size: file.size ?? 0 };
    return { ...media, slug: entry.slug, language, name, protectedBy, gated: entry.gated ?? false };
  });
}
