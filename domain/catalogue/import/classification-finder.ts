import { FALLBACK_LANGUAGE } from '~/domain/shared/language';
import { fail, ok, type Result } from '~/domain/shared/result';
import { ROOT_SLUGS } from '../classification-tree';
import type { ProductKind } from '../product';
import type { Draft } from './draft';
import { classificationKey, type ClassificationRecord } from './records';
import { slugFromName, slugOf } from './slugs';

/** A classification with an item's slug would take over its address. */
export type IsItem = (kind: ProductKind, slug: string) => boolean;

/** Finds the classification that a cell names by slug, by name, or by a path such as `Wire processing > Crimping`. */
export class ClassificationFinder {
  private readonly slugsByName = new Map<string, Set<string>>();

  constructor(
    private readonly draft: Draft<ClassificationRecord>,
    private readonly options: { readonly creates: boolean; readonly isItem: IsItem },
  ) {
    for (const { kind, slug, name } of draft.all()) {
      for (const wording of Object.values(name)) {
        const key = classificationKey({ kind, slug: slugOf(wording) });
        this.slugsByName.set(key, (this.slugsByName.get(key) ?? new Set<string>()).add(slug));
      }
    }
  }

  has(kind: ProductKind, slug: string): boolean {
    return this.get(kind, slug) !== undefined;
  }

  find(kind: ProductKind, path: string): Result<string, string> {
    let parentSlug: string | undefined;
    for (const name of path.split('>').map((step) => step.trim())) {
      if (slugOf(name) === ROOT_SLUGS[kind]) continue;
      const found = this.findChild(kind, name, parentSlug);
      if (!found.ok) return found;
      parentSlug = found.value;
    }
    return parentSlug ? ok(parentSlug) : fail(`"${path}" is the root; name a classification within it`);
  }

  private findChild(kind: ProductKind, name: string, parentSlug?: string): Result<string, string> {
    const slug = slugFromName(name);
    if (!slug.ok) return slug;
    const named = [...(this.slugsByName.get(classificationKey({ kind, slug: slug.value })) ?? [])];
    const known = this.has(kind, slug.value) ? [slug.value, ...named] : named;
    const [match, rival] = known.filter((one) => !parentSlug || this.get(kind, one)?.parentSlug === parentSlug);

    if (match !== undefined) {
      return rival === undefined || match === slug.value
        ? ok(match)
        : fail(`"${name}" could be ${match} or ${rival}; write the slug`);
    }
    if (known.length > 0)
      return fail(`"${name}" does not lie in "${parentSlug}"; a second one needs a row with its own slug`);
    if (!this.options.creates) return fail(`there is no ${kind} classification "${name}"; add a row for it`);
    if (this.options.isItem(kind, slug.value)) return fail(`"${name}" is a ${kind}, not a classification`);
    this.draft.put({
      kind,
      slug: slug.value,
      name: { [FALLBACK_LANGUAGE]: name },
      description: {},
      countries: [],
      parentSlug,
    });
    return slug;
  }

  private get(kind: ProductKind, slug: string): ClassificationRecord | undefined {
    return this.draft.get(classificationKey({ kind, slug }));
  }
}
