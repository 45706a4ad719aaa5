import { initGraphQLTada } from 'gql.tada';
import type { introspection } from './graphql-env';

export const graphql = initGraphQLTada<{
  introspection: introspection;
  disableMasking: true;
  // Locale is an enum, but each project has its own values.
  scalars: { DateTime: string; RichTextAST: unknown; Json: unknown; Locale: string };
}>();
