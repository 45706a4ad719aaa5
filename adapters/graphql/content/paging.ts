import { Kind, type DocumentNode } from 'graphql';

/** The most that Hygraph gives of any list, nested or not. Every query asks for `first: 100`. */
const PAGE_SIZE = 100;

type Skips = Readonly<Record<string, number>>;

/**
 * Hygraph cuts lists short without saying so. A query gives each list `name` a variable `$nameSkip`, declaring outer
 * lists before inner ones; while any list of that name comes back full, the query is repeated further along it.
 */
export function readAllPages<Data>(query: DocumentNode, request: (skips: Skips) => Promise<Data>): Promise<Data> {
  async function complete([name, ...inner]: readonly string[], skips: Skips): Promise<Data> {
    if (name === undefined) return request(skips);

    const data = await complete(inner, skips);
    const lists = listsNamed(name, data);
    let isCutShort = someAreFull(lists);
    for (let skip = PAGE_SIZE; isCutShort; skip += PAGE_SIZE) {
      const continuations = listsNamed(name, await complete(inner, { ...skips, [`${name}Skip`]: skip }));
      for (const [place, rest] of continuations) lists.get(place)?.push(...rest);
      isCutShort = someAreFull(continuations);
    }
    return data;
  }
  return complete(pagedListsOf(query), {});
}

function pagedListsOf({ definitions }: DocumentNode): string[] {
  return definitions
    .flatMap((node) => (node.kind === Kind.OPERATION_DEFINITION ? (node.variableDefinitions ?? []) : []))
    .flatMap(({ variable }) => /^(.+)Skip$/.exec(variable.name.value)?.[1] ?? []);
}

function someAreFull(lists: ReadonlyMap<string, readonly unknown[]>): boolean {
  return [...lists.values()].some((list) => list.length >= PAGE_SIZE);
}

/** By their place in the answer. */
function listsNamed(name: string, data: unknown): Map<string, unknown[]> {
  const lists = new Map<string, unknown[]>();
  function search(value: unknown, place: string): void {
    if (typeof value !== 'object' || value === null) return;
    for (const [key, child] of Object.entries(value)) {
      if (key === name && Array.isArray(child)) lists.set(place, child);
      // A rich text tree is one scalar, whatever its keys are called.
      else if (key !== 'json') search(child, `${place}.${key}`);
    }
  }
  search(data, '');
  return lists;
}
