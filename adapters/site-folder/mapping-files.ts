import { readFile } from 'node:fs/promises';
import { productMapping, type ProductMapping } from '~/domain/catalogue/import/mapping/mapping';
import { messageOf } from '~/domain/shared/faults';
import { fail, ok, type Result } from '~/domain/shared/result';
import type { Problem } from '~/domain/transfer/import-report';
import { folderText } from './files/folder-text';
import { isRecord } from './yaml/by-language';
import { decode } from './yaml/decode-yaml';
import { parseYaml } from './yaml/parse-yaml';
import { toYaml } from './yaml/write-yaml';

export function parseMapping(file: string, text: string): Result<ProductMapping, Problem[]> {
  const problems: Problem[] = [];
  const reading = { report: (problem: Problem) => void problems.push(problem) };
  const source = parseYaml({ file, text }, reading);
  const mapping = source && decode(productMapping, source, reading);
  return mapping ? ok(mapping) : fail(problems);
}

export async function readMappingFile(file: string): Promise<Result<ProductMapping, Problem[]>> {
  try {
    const text = folderText(await readFile(file));
    return text.ok ? parseMapping(file, text.value) : fail([{ file, ...text.error }]);
  } catch (fault) {
    return fail([{ file, cause: messageOf(fault) }]);
  }
}

/** In the shortest spelling that reads back the same. */
function shortened(_key: string, value: unknown): unknown {
  const plain = isRecord(value) && Object.keys(value).join() === 'from' ? value['from'] : value;
  if (Array.isArray(plain) && plain.length === 1 && typeof plain[0] === 'string') return plain[0];
  return typeof plain === 'boolean' || typeof plain === 'number' ? String(plain) : plain;
}

export function writeMapping(mapping: ProductMapping): string {
  return toYaml(JSON.parse(JSON.stringify(mapping, shortened)));
}
