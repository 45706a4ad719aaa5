import { parseMapping } from '~/adapters/site-folder/mapping-files';
import type { ProductMapping } from '~/domain/catalogue/import/mapping/mapping';
import { describeProblem } from '~/domain/transfer/import-report';

const FILES = import.meta.glob<string>('./mappings/*.yaml', { query: '?raw', import: 'default', eager: true });

/** By name, as they are written. */
export const MAPPING_TEXTS: ReadonlyMap<string, string> = new Map(
  Object.entries(FILES).map(([file, text]) => [file.replaceAll(/^.*\/|\.yaml$/g, ''), text]),
);

export function knownMappings(): Map<string, ProductMapping> {
  return new Map(
    Array.from(MAPPING_TEXTS, ([name, text]) => {
      const mapping = parseMapping(name, text);
      if (!mapping.ok) throw new Error(mapping.error.map(describeProblem).join('\n'));
      return [name, mapping.value];
    }),
  );
}
