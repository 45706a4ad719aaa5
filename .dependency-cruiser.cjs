const packages = (names) => `node_modules/(?:@types/)?(?:${names.join('|')})/`;

/** Each imports only from those before it. */
const UI_LAYERS = ['i18n', 'http', 'kit', 'frame', 'staff', 'features', 'shell', 'style-guide', 'routes'];

module.exports = {
  forbidden: [
    {
      name: 'domain-is-pure',
      comment: 'The domain knows itself and libraries that only compute. Everything else reaches it through a port.',
      from: { path: '^domain/' },
      to: { pathNot: ['^domain/', packages(['zod', 'punycode.js', 'temporal-polyfill'])] },
    },
    ...['domain', 'ui/features'].map((floor) => ({
      name: `no-circles-between-the-areas-of-${floor}`,
      scope: 'folder',
      from: { path: `^${floor}/[^/]+$` },
      to: { path: `^${floor}/[^/]+$`, circular: true },
    })),
    ...UI_LAYERS.slice(0, -1).map((layer, index) => ({
      name: `ui-${layer}-imports-only-downwards`,
      from: { path: `^ui/${layer}/` },
      to: { path: `^ui/(?:(?:${UI_LAYERS.slice(index + 1).join('|')})/|[^/]+$)` },
    })),
    {
      name: 'adapters-know-only-the-domain',
      from: { path: '^adapters/' },
      to: { path: '^(?:ui|composition)/' },
    },
    {
      name: 'adapters-are-independent',
      comment:
        'An adapter that needs another declares the interface, and composition supplies it. All may decode text and carry a value through their work.',
      from: { path: '^adapters/([^/]+)/' },
      to: { path: '^adapters/', pathNot: ['^adapters/$1/', '^adapters/(?:text|async-context)/'] },
    },
    {
      name: 'ui-knows-no-adapter',
      from: { path: '^ui/' },
      to: { path: ['^adapters/', packages(['inversify'])] },
    },
    {
      name: 'only-the-entries-know-composition',
      from: { path: '^ui/', pathNot: '^ui/entry\\.(?:client|server)\\.tsx$' },
      to: { path: '^composition/' },
    },
    { name: 'source-knows-no-test', from: {}, to: { path: '^tests/' } },
    { name: 'no-circles', comment: 'Not even through types.', from: {}, to: { circular: true } },
    {
      name: 'everything-resolves',
      from: {},
      to: { couldNotResolve: true, pathNot: ['^virtual:', '/\\+types/', '\\?(?:url|raw)$', 'graphql-env'] },
    },
  ].map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
