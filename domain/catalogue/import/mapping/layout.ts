import { isLanguage, type Language } from '~/domain/shared/language';
import { headingIn, templateColumn } from '../columns';
import type { ColumnRule, ProductMapping } from './mapping';
import { fillIn, headingsOf, matchesOf, placeholdersIn, wordsOfCode, type Captures } from './patterns';

export interface Target {
  /** A column of the template, or a specification's heading. */
  readonly heading: string;
  readonly isSpecification: boolean;
  readonly rule: ColumnRule;
  readonly sources: string[];
  readonly unitSource?: string;
}

export interface Pair {
  readonly name: string;
  readonly value: string;
  readonly shown?: string;
  readonly separator?: string;
}

/** A mapping, with its patterns replaced by the headings of one sheet. */
export interface Layout {
  readonly targets: readonly Target[];
  readonly pairs: readonly Pair[];
  readonly keys: readonly { readonly prefix: string; readonly source: string }[];
  readonly parent: readonly string[];
  readonly variantId: readonly string[];
  /** By the template's column, which tells the language. */
  readonly variantNames: ReadonlyMap<string, readonly string[]>;
  readonly only: readonly { readonly source: string; readonly values: readonly string[] }[];
  /** Neither used nor ignored on purpose. */
  readonly leftOver: readonly string[];
}

const keyPartsOf = (key: string): [prefix: string, pattern: string] => {
  const [, prefix = '', pattern = key] = /^(.*)\{(.+)\}$/.exec(key) ?? [];
  return [prefix, pattern];
};

/** Such a rule takes whatever fits and no other rule has. */
const takesTheRest = (heading: string): boolean => placeholdersIn(heading).includes('name');

/** Those by which a header row can be told. */
export function namedPatternsOf({ columns, variants }: ProductMapping): string[] {
  const ofColumns = Object.entries(columns).flatMap(([heading, { from }]) => (takesTheRest(heading) ? [] : from));
  return [...ofColumns, ...(variants?.of ?? [])];
}

export function layoutOf(mapping: ProductMapping, headings: readonly string[], fallbackLanguage: Language): Layout {
  const used = new Set<string>();
  const claim = (patterns: readonly string[] | undefined): string[] => {
    const found = headingsOf(patterns, headings);
    for (const heading of found) used.add(heading);
    return found;
  };
  const beside = (pattern: string | undefined, captures: Captures): string | undefined =>
    pattern === undefined ? undefined : claim([fillIn(pattern, captures)])[0];

  function languageOf(code: string): Language | undefined {
    const own = code.toLowerCase().replace(/[_-].*/, '');
    const named = Object.entries(mapping.languages ?? {}).find(([known]) => known.toLowerCase() === code.toLowerCase());
    return named?.[1] ?? (isLanguage(own) ? own : undefined);
  }

  const targets = new Map<string, Target>();
  function addTargets(written: string, rule: ColumnRule, candidates: readonly string[]): void {
    const excepted = headingsOf(rule.except, headings);
    for (const { heading: source, captures } of matchesOf(rule.from, candidates)) {
      const language = captures['language'] === undefined ? '' : languageOf(captures['language']);
      const unitSource = beside(rule.unit, captures);
      if (language === undefined || excepted.includes(source) || (rule.unit && !unitSource)) continue;
      const filled = fillIn(written, { ...captures, language, name: wordsOfCode(captures['name'] ?? '') });
      const column = takesTheRest(written) ? undefined : templateColumn(filled, fallbackLanguage);
      const heading = column ?? (takesTheRest(written) ? `Spec: ${filled}` : filled);
      const target = targets.get(heading) ?? { heading, isSpecification: !column, rule, sources: [], unitSource };
      targets.set(heading, target);
      target.sources.push(source);
      used.add(source);
    }
    const column = templateColumn(written, fallbackLanguage);
    if (column && rule.default !== undefined && !targets.has(column)) {
      targets.set(column, { heading: column, isSpecification: false, rule, sources: [] });
    }
  }

  const variantNames = new Map<string, string[]>();
  for (const { heading, captures } of matchesOf(mapping.variants?.name ?? [], headings)) {
    const language = captures['language'] === undefined ? fallbackLanguage : languageOf(captures['language']);
    const column = language && headingIn('Name', { language, fallbackLanguage });
    if (column) variantNames.set(column, [...(variantNames.get(column) ?? []), ...claim([heading])]);
  }

  const layout = {
    variantNames,
    parent: claim(mapping.variants?.of),
    variantId: claim(mapping.variants?.id),
    keys: (mapping.keys ?? [])
      .map(keyPartsOf)
      .flatMap(([prefix, key]) => claim([key]).map((source) => ({ prefix, source }))),
    only: Object.entries(mapping.only ?? {}).flatMap(([key, values]) =>
      claim([key]).map((source) => ({ source, values })),
    ),
    pairs: (mapping.pairs ?? []).flatMap((pair) =>
      matchesOf([pair.name], headings).flatMap(({ heading: name, captures }) => {
        const value = beside(pair.value, captures);
        used.add(name);
        return value ? [{ ...pair, name, value, shown: beside(pair.shown, captures) }] : [];
      }),
    ),
  };
  const rules = Object.entries(mapping.columns);
  const unused = (): string[] => headings.filter((heading) => !used.has(heading));
  for (const [heading, rule] of rules) if (!takesTheRest(heading)) addTargets(heading, rule, headings);
  claim(mapping.ignore);
  for (const [heading, rule] of rules) if (takesTheRest(heading)) addTargets(heading, rule, unused());
  return { ...layout, targets: [...targets.values()], leftOver: unused() };
}
