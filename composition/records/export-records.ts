import { createWriteStream } from 'node:fs';
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { copyKeptFile } from '~/adapters/spreadsheets/sheet-files';
import { checksumOf } from '~/adapters/storage/kept-files';
import { documentSegments, DOCUMENTS_SEGMENT } from '~/domain/documents/addresses';
import { isOpenTo } from '~/domain/documents/document';
import { bundleOf, listingOf, revisionOf, seriesFor } from '~/domain/documents/listing';
import { byPlate } from '~/domain/documents/lookups';
import { SCAN_SEGMENT } from '~/domain/machines/segments';
import { preferring } from '~/domain/shared/language';
import { zipOf } from '~/ui/features/documents/bundle.server';
import { staticPages } from '~/ui/features/documents/static-pages.server';
import type { Installation } from '../installation';

const PAGE = 'index.html';

/** Machines with the same documents share one download. */
export async function exportRecords(
  { get, settings }: Installation,
  folder: string,
): Promise<{ machines: number; documents: number }> {
  if ((await readdir(folder).catch(() => [])).length > 0)
    throw new Error(`${folder} is not empty, and a withdrawn document would stay in it. Name a new folder.`);
  await get('plates').catchUp();
  const [keeper, language, root] = [get('fileKeeper'), get('fallbackLanguage'), join(folder, SCAN_SEGMENT)];
  const documents = (await get('documentStore').all()).filter((document) => isOpenTo(document, 'public'));
  const plates = await get('plateStore').all();
  await get('texts').upToDate();
  const pages = staticPages(get('texts'), language, settings.company.name);

  await mkdir(join(root, DOCUMENTS_SEGMENT), { recursive: true });
  for (const document of documents)
    await copyKeptFile(keeper, document.file, join(folder, ...documentSegments(revisionOf(document))));
  for (const place of [root, join(root, DOCUMENTS_SEGMENT)]) await writeFile(join(place, PAGE), pages.index(documents));

  const [documentsOf, bundles] = [byPlate(documents), new Set<string>()];
  for (const plate of plates) {
    const series = seriesFor(documentsOf(plate), plate, 'public');
    const files = bundleOf(series);
    const bundle = `${checksumOf(JSON.stringify(files))}.zip`;
    if (files.length > 0 && !bundles.has(bundle))
      await pipeline(zipOf(files, keeper).body, createWriteStream(join(root, DOCUMENTS_SEGMENT, bundle)));
    bundles.add(bundle);
    await mkdir(join(root, plate.code));
    const page = pages.record(plate.model, listingOf(series, preferring(language)), [
      SCAN_SEGMENT,
      DOCUMENTS_SEGMENT,
      bundle,
    ]);
    await writeFile(join(root, plate.code, PAGE), page);
  }
  return { machines: plates.length, documents: documents.length };
}
