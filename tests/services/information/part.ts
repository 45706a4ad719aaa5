import type { RequestHandler } from 'msw';
import type { Installation } from '~/composition/installation';
import type { Person } from '~/domain/identity/people';

/** Who sent a request, as far as they have proved it. An operation runs only for a caller that its marks allow. */
export interface Caller {
  /** The directory's view of the ID token's owner. Always present in an operation marked only `@user`. */
  readonly user?: Person;
  readonly isService: boolean;
}

export interface Part {
  /** From the repository's root. Each field of its Query and Mutation is marked `@public`, `@user` or `@service`. */
  readonly schemaPath: string;
  readonly resolvers: Readonly<Record<string, (args: never, caller: Caller) => unknown>>;
  /** What it serves beside GraphQL, such as files. */
  readonly handlers?: readonly RequestHandler[];
}

/** What each file in `parts/` exports as `createPart`. */
export type PartFactory = (backend: Installation, baseUrl: string) => Part;
