import fc from 'fast-check';
import { createRequestHandler, type ServerBuild } from 'react-router';
import { expect, it } from 'vitest';
import { routeRequests } from '~/composition/http/route-requests';

const PARENTS = {
  '*': 'root',
  'robots.txt': 'root',
  ':locale/products/*': 'root',
  ':locale/:site/search': 'root',
  ':locale/Kundenbüro': 'root',
  'tickets/:id': ':locale/Kundenbüro',
  'tickets/new?/print': ':locale/Kundenbüro',
};

const routeOf = (id: string, parentId?: string) => ({
  id,
  parentId,
  path: parentId ? id : '',
  module: { loader: ({ params }: { params: object }) => Response.json({ id, params }) },
});

const build = {
  routes: Object.fromEntries([['root'], ...Object.entries(PARENTS)].map(([id, parent]) => [id, routeOf(id, parent)])),
  entry: { module: {} },
  future: {},
  ssr: true,
  routeDiscovery: { mode: 'initial' },
} as unknown as ServerBuild;

const segment = fc.constantFrom(
  ...'en products PRODUCTS pro%64ucts search robots.txt kundenbüro KUNDENBÜRO tickets new print a%2Fb 100%25 '.split(
    ' ',
  ),
);
const start = fc.constantFrom('', '/en', '/en/kundenbüro', '/en/KUNDENBÜRO/tickets');

it('finds the route that the whole table would', async () => {
  const [whole, narrowed] = [createRequestHandler(build, 'production'), routeRequests(build, 'production')];
  const found = new Set<string>();

  await fc.assert(
    fc.asyncProperty(start, fc.array(segment, { minLength: 1, maxLength: 3 }), async (first, rest) => {
      const request = new Request(`http://localhost${[first, ...rest].join('/')}`);
      const expected = await (await whole(request)).json();
      expect(await (await narrowed(request)).json()).toEqual(expected);
      found.add(expected.id);
    }),
    { seed: 1, numRuns: 500 },
  );

  expect([...found]).toEqual(expect.arrayContaining(Object.keys(PARENTS)));
});
