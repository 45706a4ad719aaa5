import type { Language } from '~/domain/shared/language';
import { fail, ok, type Result } from '~/domain/shared/result';
import { ROOT_SLUGS } from '../classification-tree';
import type { ProductKind } from '../product';
import type { Draft } from './draft';
import { nameKey } from './names';
import { classificationKey, type ClassificationRecord } from './records';
import type { SlugRegister } from './slug-register';
import { slugOf } from './slugs';

/** A classification with an item's slug would take over its address. */
export type IsItem = (kind: ProductKind, slug: string) => boolean;

interface FinderOptions {
  readonly creates: boolean;
  readonly fallbackLanguage: Language;
  readonly isItem: IsItem;
  readonly registers: Readonly<Record<ProductKind, SlugRegister>>;
}

const STEP = />(?!=)/;
const SEPARATOR = /[;、，]|,(?!\d)/;
/** The `> 6 mm` of `Wire > 6 mm`. */
const LIMIT = />\s*\d[\d.,]*(?:\s\S{1,3})?\s*$/;

/** Finds the classification that a cell names by slug, by name, or by a path such as `Wire processing > Crimping`. */
export class ClassificationFinder {
  private readonly slugsByName = new Map<string, Set<string>>();

  constructor(
    private readonly draft: Draft<ClassificationRecord>,
    private readonly options: FinderOptions,
  ) {
    for (const { kind, slug, name } of draft.all()) {
      for (const wording of Object.values(name)) {
        const key = classificationKey({ kind, slug: nameKey(wording) });
        this.slugsByName.set(key, (this.slugsByName.get(key) ?? new Set<string>()).add(slug));
      }
    }
  }

  has(kind: ProductKind, slug: string): boolean {
    return this.get(kind, slug) !== undefined;
  }

  /** A comma may part classifications, or belong to the name of one. Those that exist tell which. */
  findAll(kind: ProductKind, written: string): Result<string[], string> {
    const parts = written.split(SEPARATOR).filter((part) => part.trim() !== '');
    const lookUp = (path: string): Result<string, string> => this.find(kind, path, false);
    const found = parts.length > 1 && !lookUp(written).ok ? parts.map(lookUp) : [];
    const slugs = found.flatMap((slug) => (slug.ok ? [slug.value] : []));
    if (slugs.length === 0) {
      const slug = this.find(kind, written);
      return slug.ok ? ok([slug.value]) : slug;
    }
    return slugs.length === parts.length
      ? ok(slugs)
      : fail(`"${written}" may be one classification or several; part several with |, or add a row for the one`);
  }

  find(kind: ProductKind, path: string, creates = this.options.creates): Result<string, string> {
    const steps = this.stepsOf(kind, path);
    if (creates && LIMIT.test(path) && !LIMIT.test(steps.at(-1) ?? '') && !this.find(kind, path, false).ok) {
      return fail(`the last > of "${path}" may part a path or mean "more than"; add a row for the classification`);
    }
    let parentSlug: string | undefined;
    for (const name of steps) {
      if (slugOf(name) === ROOT_SLUGS[kind]) continue;
      const found = this.findChild(kind, name, parentSlug, creates);
      if (!found.ok) return found;
      parentSlug = found.value;
    }
    return parentSlug ? ok(parentSlug) : fail(`"${path}" is the root; name a classification within it`);
  }

  /** A name that holds a `>` itself is one step. */
  private stepsOf(kind: ProductKind, path: string): string[] {
    const steps: string[] = [];
    for (const step of path.split(STEP).map((part) => part.trim())) {
      const joined = `${steps.at(-1)} > ${step}`;
      if (steps.length > 0 && this.named(kind, joined).length > 0) steps.splice(-1, 1, joined);
      else steps.push(step);
    }
    return steps;
  }

  private named(kind: ProductKind, name: string): string[] {
    return [...(this.slugsByName.get(classificationKey({ kind, slug: nameKey(name) })) ?? [])];
  }

  private findChild(
    kind: ProductKind,
    name: string,
    parentSlug: string | undefined,
    creates: boolean,
  ): Result<string, string> {
    const register = this.options.registers[kind];
    const slug = register.find(name);
    if (!slug.ok) return slug;
    const named = this.named(kind, name);
    const known = this.has(kind, slug.value) ? [slug.value, ...named] : named;
    const [match, rival] = known.filter((one) => !parentSlug || this.get(kind, one)?.parentSlug === parentSlug);

    if (match !== undefined) {
      return rival === undefined || match === slug.value
        ? ok(match)
        : fail(`"${name}" could be ${match} or ${rival}; write the slug`);
    }
    if (known.length > 0)
      return fail(`"${name}" does not lie in "${parentSlug}"; a second one needs a row with its own slug`);
    if (!creates) return fail(`there is no ${kind} classification "${name}"; add a row for it`);
    if (this.options.isItem(kind, slug.value)) return fail(`"${name}" is a ${kind}, not a classification`);
    register.reserve(slug.value, name);
    this.draft.put({
      kind,
      slug: slug.value,
      name: { [this.options.fallbackLanguage]: name },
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
