// Writes the types of the package's exports. The source's imports suit a bundler; a consumer's compiler needs real paths.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { ROOT, runTool, TYPES_STAMP } from './workspace.js';

const TYPES = join(ROOT, 'build', 'types');

runTool('typescript/bin/tsc', ['--project', 'composition/tsconfig.package.json']);

for (const name of readdirSync(TYPES, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.d.ts'))) {
  const file = join(TYPES, name);
  const toRoot = relative(dirname(file), TYPES).replaceAll(sep, '/');
  const text = readFileSync(file, 'utf8')
    .replaceAll(/^import '.*\.css';\n/gm, '')
    .replaceAll(
      /((?:from |import\()['"])(~|\.\.?)(\/[^'"]+)/g,
      (_all, start, base, path) => `${start}${base === '~' ? toRoot : base}${path}.js`,
    );
  writeFileSync(file, text);
}
writeFileSync(TYPES_STAMP, '');
