import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../support/processes';

const TESTS = join(ROOT, 'tests');
const REAL_SERVERS = /TEST_DATABASE_URL|TEST_S3_ENDPOINT/;

function asksForRealServers(file: string, seen = new Set<string>()): boolean {
  if (seen.has(file) || !existsSync(file)) return false;
  seen.add(file);
  const text = readFileSync(file, 'utf8');
  const helpers = [...text.matchAll(/ from '(\.[^']+)'/g)].map(([, path]) => join(dirname(file), `${path}.ts`));
  return REAL_SERVERS.test(text) || helpers.some((helper) => asksForRealServers(helper, seen));
}

/** This folder, and each suite that takes PostgreSQL or S3 when there is one. Any other would only repeat `npm test`. */
export function scaleSuites(): string[] {
  return readdirSync(TESTS, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.test.ts') && (dirname(file) === 'scale' || asksForRealServers(join(TESTS, file))))
    .map((file) => join('tests', file));
}
