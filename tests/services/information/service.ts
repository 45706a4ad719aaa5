import { GraphQLError, type GraphQLSchema } from 'graphql';
import { ID_TOKEN_HEADER } from '~/adapters/graphql/information/client';
import { graphqlHandler, graphqlRefusal } from '../graphql-handler';
import type { StandIn, StandInContext } from '../stand-in';
import type { IdTokenVerifier } from './id-token-verifier';
import { mergeSchemas } from './merge-schemas';
import type { Caller, Part, PartFactory } from './part';

const CREDENTIAL = 'stand-in-information-credential';

const partFactories = import.meta.glob<PartFactory>('./parts/*.ts', { eager: true, import: 'createPart' });

/** The information service with all of its parts, which also serves tickets. */
export async function createInformationService(context: StandInContext, verifier: IdTokenVerifier): Promise<StandIn> {
  const backend = await context.backend();
  const parts = Object.values(partFactories).map((create) => create(backend, context.baseUrl));
  const schema = mergeSchemas(parts.map(({ schemaPath }) => schemaPath));

  async function userOf(idToken: string) {
    const subject = await verifier.subjectOf(idToken);
    if (subject === undefined) return undefined;
    // Like a real service, it goes by its own records and takes no role from the token.
    const claims = {
      subject,
      email: '',
      isEmailVerified: false,
      firstName: '',
      lastName: '',
      roles: [],
      isEmployee: false,
    };
    return backend.get('people').behind({ claims, idToken });
  }

  async function callerOf({ headers }: Request): Promise<Caller | Response> {
    const idToken = headers.get(ID_TOKEN_HEADER);
    const authorization = headers.get('authorization');
    const user = idToken === null ? undefined : await userOf(idToken);
    const isService = authorization === `Bearer ${CREDENTIAL}`;
    if (idToken !== null && !user) return graphqlRefusal(401, 'The ID token is not valid');
    if (authorization !== null && !isService) return graphqlRefusal(401, 'The credential is not valid');
    return { user, isService };
  }

  const endpoint = `${context.baseUrl}/graphql`;
  return {
    handlers: [
      graphqlHandler(endpoint, { schema, resolvers: guarded(schema, parts), context: callerOf }),
      ...parts.flatMap(({ handlers = [] }) => handlers),
    ],
    environment: { INFORMATION_ENDPOINT: endpoint, INFORMATION_CREDENTIAL: CREDENTIAL },
  };
}

function guarded(schema: GraphQLSchema, parts: readonly Part[]): Part['resolvers'] {
  const resolvers = new Map(parts.flatMap((part) => Object.entries(part.resolvers)));
  const operations = [schema.getQueryType(), schema.getMutationType()].flatMap((root) =>
    Object.values(root?.getFields() ?? {}),
  );
  return Object.fromEntries(
    operations.map(({ name, astNode }) => {
      const marks = astNode?.directives?.map((directive) => directive.name.value) ?? [];
      const resolve = resolvers.get(name);
      if (!resolve || marks.length === 0) throw new Error(`The operation ${name} needs a resolver and a mark.`);
      const resolveIfAllowed = (args: never, caller: Caller) => {
        const proved = ['public', caller.user && 'user', caller.isService && 'service'];
        if (marks.some((mark) => proved.includes(mark))) return resolve(args, caller);
        throw new GraphQLError(`${name} is a ${marks.join(' or ')} operation`, {
          extensions: { code: 'UNAUTHENTICATED' },
        });
      };
      return [name, resolveIfAllowed];
    }),
  );
}
