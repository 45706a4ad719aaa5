import { inLanguage, type LanguagePreference } from '~/domain/shared/language';
import { classificationKey, type ClassificationRecord } from '../import/records';

export interface CategoryPath {
  readonly record: ClassificationRecord;
  readonly key: string;
  /** Its own name last. */
  readonly names: readonly string[];
}

/** Each category before those beneath it. */
export function categoryPathsOf(all: readonly ClassificationRecord[], wanted: LanguagePreference): CategoryPath[] {
  const children = new Map<string, ClassificationRecord[]>();
  for (const one of all) {
    const parent = classificationKey({ kind: one.kind, slug: one.parentSlug ?? '' });
    children.set(parent, [...(children.get(parent) ?? []), one]);
  }
  const beneath = (parent: string, above: readonly string[]): CategoryPath[] =>
    (children.get(parent) ?? []).flatMap((record) => {
      const path = {
        record,
        key: classificationKey(record),
        names: [...above, inLanguage(record.name, wanted) ?? record.slug],
      };
      return [path, ...beneath(path.key, path.names)];
    });
  return [...beneath('product/', []), ...beneath('service/', [])];
}
