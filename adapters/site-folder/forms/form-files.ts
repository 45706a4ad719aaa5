import type { z } from 'zod';
import { formDeclaration, type FormDeclaration } from '~/domain/enquiries/forms/declaration';
import { describeProblem, type Problem } from '~/domain/transfer/import-report';
import type { Reading } from '../files/reading';
import { isRecord } from '../yaml/by-language';
import { decode, readYamlFile } from '../yaml/decode-yaml';
import { parseYaml, type YamlSource } from '../yaml/parse-yaml';
import { toYaml } from '../yaml/write-yaml';

export const FORMS_FOLDER = 'forms';

export const formFile = (id: string): string => `${FORMS_FOLDER}/${id}.yaml`;

const idOfFile = (file: string): string => file.replace(/^.*\/|\.yaml$/g, '');

function decodeForm(
  schema: z.ZodType<FormDeclaration>,
  source: YamlSource,
  reading: Pick<Reading, 'report'>,
): FormDeclaration | undefined {
  const { file, value = {} } = source;
  if (isRecord(value) && 'id' in value) {
    return reading.report({ file, line: source.lineOf(['id']), cause: 'a form is named by its file; leave out "id"' });
  }
  return decode(schema, { ...source, value: isRecord(value) ? { ...value, id: idOfFile(file) } : value }, reading);
}

/** Of all the files, sound or not. */
export async function formIdsIn(reading: Reading): Promise<string[]> {
  return (await reading.list(FORMS_FOLDER)).filter((name) => name.endsWith('.yaml')).map(idOfFile);
}

export async function readForms(schema: z.ZodType<FormDeclaration>, reading: Reading): Promise<FormDeclaration[]> {
  for (const name of await reading.list(FORMS_FOLDER)) {
    const meant = name.replace(/\.(?:ya?ml|yaml\.txt)$/i, '.yaml');
    if (meant !== name) reading.report({ file: `${FORMS_FOLDER}/${name}`, cause: `rename it to ${meant}` });
  }
  const forms: FormDeclaration[] = [];
  for (const id of await formIdsIn(reading)) {
    const source = await readYamlFile(formFile(id), reading);
    const form = source && decodeForm(schema, source, reading);
    if (form) forms.push(form);
  }
  return forms;
}

/** For the files that come with the product. */
export function parseShippedForm(file: string, text: string): FormDeclaration {
  const problems: Problem[] = [];
  const reading = { report: (problem: Problem) => void problems.push(problem) };
  const source = parseYaml({ file, text }, reading);
  const form = source && decodeForm(formDeclaration, source, reading);
  if (!form) throw new Error(problems.map(describeProblem).join('\n'));
  return form;
}

/** A site folder holds every value as text. */
const asText = (_key: string, value: unknown): unknown =>
  typeof value === 'number' || typeof value === 'boolean' ? String(value) : value;

export function writeForm({ id: _id, ...form }: FormDeclaration): string {
  return toYaml(JSON.parse(JSON.stringify(form, asText)));
}
