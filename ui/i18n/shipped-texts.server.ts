import type { Language } from '~/domain/shared/language';
import { memoizeByKey } from '~/domain/shared/memoize';
import type { FlatTexts } from '~/domain/shared/text-fallback';

type TextTree = { readonly [key: string]: string | TextTree };

// With a type argument, vitest would not see the glob, and would keep this module cached when a file is added.
const files: Readonly<Record<string, TextTree>> = import.meta.glob(['./texts/*.json', './texts/staff/*.json'], {
  eager: true,
  import: 'default',
});

function flattened(tree: TextTree, prefix: string): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]): [string, string][] =>
    typeof value === 'string' ? [[prefix + key, value]] : flattened(value, `${prefix}${key}.`),
  );
}

/** Those of `texts/LANGUAGE.json`, and beneath `staff.AREA` those of each `texts/staff/AREA.LANGUAGE.json`. */
export const shippedTexts = memoizeByKey((language: Language): FlatTexts =>
  Object.fromEntries(
    Object.entries(files).flatMap(([path, tree]) => {
      const [, area, code] = /(?:staff\/(\w+)\.)?(\w+)\.json$/.exec(path) ?? [];
      return code === language ? flattened(tree, area ? `staff.${area}.` : '') : [];
    }),
  ),
);
