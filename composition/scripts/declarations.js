// Writes the types of the package's exports, and of no module that they do not lead to: inferring all takes far longer.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';
import { ROOT, TYPES_STAMP } from './workspace.js';

const TYPES = join(ROOT, 'build', 'types');
const OWN_IMPORT = /((?:from |import\()['"])(~|\.\.?)(\/[^'"]+)/g;
const LIBRARY_IMPORT = /(?:from |import\()['"]((?:@[\w.-]+\/)?\w[\w.-]*)['"/]/g;

const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const { config } = ts.readConfigFile(join(ROOT, 'composition', 'tsconfig.package.json'), ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, join(ROOT, 'composition'));
const program = ts.createProgram(fileNames, options);

const wanted = new Set(fileNames);
for (const source of wanted) {
  const { diagnostics } = program.emit(program.getSourceFile(source), (file, text) => {
    for (const [, , base, path] of text.matchAll(OWN_IMPORT)) wanted.add(resolved(`${base}${path}`, source));
    for (const [, library = ''] of text.matchAll(LIBRARY_IMPORT))
      if (!(library in dependencies))
        throw new Error(`The types of ${source} name ${library}, which no maker installs.`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, withRealPaths(text, file));
  });
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
}
writeFileSync(TYPES_STAMP, '');

/**
 * @param {string} specifier
 * @param {string} importer
 * @returns {string}
 */
function resolved(specifier, importer) {
  const { resolvedModule } = ts.resolveModuleName(specifier, importer, options, ts.sys);
  if (!resolvedModule) throw new Error(`${importer} imports ${specifier}, which does not exist.`);
  return resolvedModule.resolvedFileName;
}

/**
 * The source's imports suit a bundler; a consumer's compiler needs real paths.
 * @param {string} text
 * @param {string} file
 * @returns {string}
 */
function withRealPaths(text, file) {
  const toRoot = relative(dirname(file), TYPES).replaceAll(sep, '/');
  return text
    .replaceAll(/^import '.*\.css';\n/gm, '')
    .replaceAll(OWN_IMPORT, (_all, start, base, path) => `${start}${base === '~' ? toRoot : base}${path}.js`);
}
