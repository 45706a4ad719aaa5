import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildASTSchema, Kind, parse, type DefinitionNode, type GraphQLSchema } from 'graphql';
import { ROOT } from '../../support/processes';

/** One service from the parts' schemas. They may repeat a directive; a type that two of them define is an error. */
export function mergeSchemas(paths: readonly string[]): GraphQLSchema {
  const seen = new Set<string>();
  const isRepeated = (name: string) => seen.has(name) || !seen.add(name);

  const definitions = paths
    .flatMap((path) => parse(readFileSync(join(ROOT, path), 'utf8')).definitions)
    .flatMap((node): DefinitionNode[] => {
      if (node.kind === Kind.DIRECTIVE_DEFINITION) return isRepeated(`@${node.name.value}`) ? [] : [node];
      const isRoot = node.kind === Kind.OBJECT_TYPE_DEFINITION && ['Query', 'Mutation'].includes(node.name.value);
      return isRoot && isRepeated(node.name.value) ? [{ ...node, kind: Kind.OBJECT_TYPE_EXTENSION }] : [node];
    });
  return buildASTSchema({ kind: Kind.DOCUMENT, definitions });
}
