import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../support/processes';

const PHYSICAL =
  /(?:margin|padding|border)-(?:left|right)|border-\w+-(?:left|right)-radius|^\s*(?:left|right): (?!50%)|(?:text-align|float|clear): (?:left|right)/;

function isLopsided(line: string) {
  const values = /^\s*(?:margin|padding|inset): (.*);/.exec(line)?.[1];
  const sides = values
    ?.replaceAll(/\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)/g, (inner) => inner.replaceAll(' ', ''))
    .split(' ');
  return sides?.length === 4 && sides[1] !== sides[3];
}

it('styles name no left or right, so that they mirror', () => {
  const lines = readdirSync(join(ROOT, 'ui'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.css'))
    .flatMap((file) =>
      readFileSync(join(ROOT, 'ui', file), 'utf8')
        .split('\n')
        .map((line) => ({ file, line })),
    );
  expect(lines.length).toBeGreaterThan(1000);
  expect(lines.filter(({ line }) => PHYSICAL.test(line) || isLopsided(line))).toEqual([]);
});
