import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSchema, execute, GraphQLError, parse, validate, type DocumentNode, type GraphQLSchema } from 'graphql';
import { http, HttpResponse, type RequestHandler } from 'msw';
import { ROOT } from '../support/processes';

export interface GraphqlBody {
  readonly query: string;
  readonly variables?: Record<string, unknown>;
  readonly operationName?: string;
}

export interface GraphqlService<Context> {
  readonly schema: GraphQLSchema;
  /** A function `(arguments, context) => value` for each field of Query and Mutation. Nested values may be such functions too. */
  readonly resolvers: object;
  /** Made once per request. A `Response` refuses the request. */
  readonly context?: (request: Request) => Context | Response | Promise<Context | Response>;
}

/** The path starts at the repository's root. */
export function readSchema(path: string): GraphQLSchema {
  return buildSchema(readFileSync(join(ROOT, path), 'utf8'));
}

export function graphqlRefusal(status: number, message: string): Response {
  return HttpResponse.json({ errors: [{ message }], data: null }, { status });
}

/** Validates and executes each request as a real server does, so a query that the schema lacks gets 400. */
export function graphqlHandler<Context>(url: string, service: GraphqlService<Context>): RequestHandler {
  return http.post(url, ({ request }) => answerGraphql(request, service));
}

export async function answerGraphql<Context>(request: Request, service: GraphqlService<Context>): Promise<Response> {
  const contextValue = await service.context?.(request);
  if (contextValue instanceof Response) return contextValue;

  const body = (await request.json().catch(() => undefined)) as GraphqlBody | undefined;
  if (typeof body?.query !== 'string') return graphqlRefusal(400, 'expected JSON with a query');
  const document = validDocument(service.schema, body.query);
  if (document instanceof GraphQLError) return graphqlRefusal(400, document.message);

  const result = await execute({
    document,
    contextValue,
    schema: service.schema,
    rootValue: service.resolvers,
    variableValues: body.variables,
    operationName: body.operationName,
  });
  // Without `data`, the variables were refused and nothing ran.
  return HttpResponse.json(result, { status: 'data' in result ? 200 : 400 });
}

const knownDocuments = new WeakMap<GraphQLSchema, Map<string, DocumentNode | GraphQLError>>();

/** Remembered, because validating costs more than executing. */
function validDocument(schema: GraphQLSchema, query: string): DocumentNode | GraphQLError {
  const known = knownDocuments.get(schema) ?? new Map<string, DocumentNode | GraphQLError>();
  const document = known.get(query) ?? parseAndValidate(schema, query);
  knownDocuments.set(schema, known.set(query, document));
  return document;
}

function parseAndValidate(schema: GraphQLSchema, query: string): DocumentNode | GraphQLError {
  try {
    const document = parse(query);
    return validate(schema, document)[0] ?? document;
  } catch (fault) {
    if (fault instanceof GraphQLError) return fault;
    throw fault;
  }
}
