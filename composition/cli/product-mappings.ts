import { existsSync } from 'node:fs';
import { readMappingFile, writeMapping } from '~/adapters/site-folder/mapping-files';
import type { ProductMapping } from '~/domain/catalogue/import/mapping/mapping';
import type { Proposal } from '~/domain/catalogue/import/mapping/propose-mapping';
import { fail, ok, type Result } from '~/domain/shared/result';
import type { Problem } from '~/domain/transfer/import-report';
import { knownMappings, MAPPING_TEXTS } from '../shipped/known-mappings';
import { say, tell, type ImportFlags } from './cli';

const HOW_TO_GO_ON = `# A proposal, guessed from the headings. On the left of "columns" stands the catalogue's column, on the right yours.
# To show an ignored column as a specification, add it there, as in "Drive: drive_type".`;

/** By the name of a shipped one, or from a file. */
export async function loadMapping(given: string): Promise<Result<ProductMapping, Problem[]>> {
  const known = knownMappings().get(given.toLowerCase());
  if (known) return ok(known);
  if (existsSync(given)) return readMappingFile(given);
  return fail([
    { file: given, cause: `there is no such file, and it is none of ${[...MAPPING_TEXTS.keys()].join(', ')}` },
  ]);
}

/** The mapping alone goes to standard output, so that it can be saved as it is. */
export function offerMapping({ known, mapping }: Proposal, { dryRun }: ImportFlags): void {
  process.exitCode = 1;
  tell(
    known === undefined
      ? "These are not the catalogue's own headings, so the file needs a mapping."
      : `Nothing was imported: this looks like another system's export. Add --mapping ${known}.`,
  );
  if (!dryRun) return tell('--dry-run proposes a mapping to start from.');
  tell('Here is one to start from. Save it with "> mapping.yaml", adjust it, and add --mapping mapping.yaml.');
  say((MAPPING_TEXTS.get(known ?? '') ?? `${HOW_TO_GO_ON}\n${writeMapping(mapping)}`).trimEnd());
}
