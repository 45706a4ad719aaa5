import type { ResultOf } from 'gql.tada';
import type { DownloadFile } from '~/domain/content/files/download-file';
import type { Stage } from '~/domain/content/pages/page';
import { inLanguage, type Language, type Localized } from '~/domain/shared/language';
import { inBatches } from './batches';
import { graphql } from './graphql';
import type { Hygraph } from './hygraph';
import type { Locales } from './locales';
import type { ImpliedAccess } from './read-file-offers';

const filesQuery = graphql(`
  query filesQuery($slugs: [String], $stage: Stage!, $downloadFilesSkip: Int = 0) {
    downloadFiles(where: { slug_in: $slugs }, stage: $stage, first: 100, skip: $downloadFilesSkip) {
      slug
      public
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
      }
      file {
        localizations(includeCurrent: true) {
          locale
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
  readAccess: () => Promise<ImpliedAccess>,
): Promise<DownloadFile[]> {
  const found = await inBatches(
    wanted,
    async (slugs) => (await read(filesQuery, { slugs, stage }, locales.every)).downloadFiles,
  );
  if (found.length === 0) return [];
  const impliedAccess = await readAccess();
  const bySlug = new Map(
    found.map((entry) => [entry.slug, versionsOf(entry, accessOf(entry, stage, impliedAccess), locales)]),
  );
  return wanted.flatMap((slug) => inLanguage(bySlug.get(slug) ?? {}, { ...locales, language }) ?? []);
}

type Access = Pick<DownloadFile, 'protectedBy' | 'gated' | 'withheld'>;

/** Hygraph does not remember who once offered a file, so one that nothing offers now is closed unless marked public. */
function accessOf(entry: WireFile, stage: Stage, impliedAccess: ImpliedAccess): Access {
  const guardIn = (wanted: Stage): string | undefined =>
    entry.documentInStages.find((document) => document.stage === wanted)?.protectedBy?.id;
  // An unpublished page comes as null in the published stage, and its file must not turn public for that.
  const guard = guardIn(stage) ?? guardIn('DRAFT');
  const implied = impliedAccess(entry.slug, entry.public === true);
  return {
    protectedBy: guard ?? implied?.protectedBy,
    gated: entry.gated === true || implied?.gated === true,
    withheld: implied || guard !== undefined ? undefined : true,
  };
}

function versionsOf(
  { slug, localizations, file }: WireFile,
  access: Access,
  locales: Locales,
): Localized<DownloadFile> {
  const assets = locales.byLanguage(file?.localizations ?? [], ({ url, fileName, mimeType, size }) => ({
    url,
    fileName,
    mimeType: mimeType ?? 'application/octet-stream',
    size: size ?? 0,
  }));
  return locales.byLanguage(localizations, ({ name }, language) => {
    const asset = inLanguage(assets, { ...locales, language });
    return asset && { ...asset, ...access, slug, language, name };
  });
}
