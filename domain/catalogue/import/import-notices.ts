import type { Problem } from '~/domain/transfer/import-report';
import { newSpecifications } from './changes';
import { classificationKey, type CatalogueRecords } from './records';

const KEEP_PRIVATE = 'to keep a column private, start its heading with //';

export function unpublishable(file: string, column: string): Problem {
  const cause = `this is a new specification, which visitors would see; publish it with --publish-new, or, ${KEEP_PRIVATE}`;
  return { file, column, cause };
}

function specificationNotices(file: string, before: CatalogueRecords, after: CatalogueRecords): Problem[] {
  const added = newSpecifications(before, after);
  const cause = `new specifications, which visitors see: ${added.join(', ')}; ${KEEP_PRIVATE}`;
  return added.length > 0 ? [{ file, cause }] : [];
}

/** What an import adds that its author may not have meant. */
export function noticesOf(file: string, before: CatalogueRecords, after: CatalogueRecords): Problem[] {
  const known = new Set(before.classifications.map(classificationKey));
  const lists = after.classifications
    .filter((one) => !known.has(classificationKey(one)))
    .flatMap(({ name }) => Object.values(name).slice(0, 1))
    .filter((name) => /[,;] /.test(name))
    .map((name) => ({ file, cause: `"${name}" becomes one new classification; part several with |` }));
  return [...specificationNotices(file, before, after), ...lists];
}
