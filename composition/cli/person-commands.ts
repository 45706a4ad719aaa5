import { join } from 'node:path';
import { OPERATOR } from '~/domain/access/actor';
import { describeErased } from '~/domain/privacy/person-erasure';
import { ConfigurationError } from '~/domain/shared/faults';
import type { Result } from '~/domain/shared/result';
import { askConsent } from './ask-consent';
import { OWNER_ONLY, say, tell, withInstallation, writeOutput, type Cli } from './cli';
import { copyStoredFile } from './copy-stored-file';

export function addPersonCommands({ program }: Cli): void {
  const person = program.command('person').description("answer someone's request for their data, or for its erasure");
  person
    .command('export')
    .description('gather all that is held on someone')
    .argument('<email>', 'their address')
    .argument('[dir]', 'a folder for person.json and the files that they sent; without one, the JSON is printed')
    .action(exportPerson);
  person
    .command('erase')
    .description("remove all that is held on someone; their organization's tickets stay, without their name")
    .argument('<email>', 'their address')
    .option('--yes', 'do not ask first')
    .action(erasePerson);
}

function forAddress<Value>(email: string, outcome: Result<Value, string>): Value {
  if (!outcome.ok) throw new ConfigurationError(`"${email}" is not an email address.`);
  return outcome.value;
}

function exportPerson(email: string, directory: string | undefined): Promise<void> {
  return withInstallation(async ({ get }) => {
    const { data, files, notes, isEmpty } = forAddress(email, await get('exportPerson')(OPERATOR, email));
    const json = JSON.stringify(data, undefined, 2);
    if (isEmpty) tell(`Nothing was found on ${email}.`);
    for (const note of notes) tell(note);
    if (directory === undefined) {
      if (files.length > 0) tell(`Name a folder to get their files too. Number of files: ${files.length}.`);
      return say(json);
    }
    await writeOutput(join(directory, 'person.json'), Buffer.from(`${json}\n`), OWNER_ONLY);
    for (const { key, path } of files) await copyStoredFile(get('fileStore'), key, join(directory, path));
    say(`Wrote person.json to ${directory}. Number of files: ${files.length}.`);
  });
}

async function erasePerson(email: string, { yes }: { readonly yes?: boolean }): Promise<void> {
  if (!yes && process.stdin.isTTY && !(await askConsent(`Erase all that is held on ${email}? It cannot be undone.`))) {
    throw new ConfigurationError('Nothing was erased.');
  }
  const { reference, counts, notes } = forAddress(
    email,
    await withInstallation(({ get }) => get('erasePerson')(OPERATOR, email)),
  );
  say(`Erased: ${describeErased(counts)}. The audit trail has it as "${reference}".`);
  for (const note of notes) say(note);
  say('Backups, exports and mail that was delivered are beyond this command.');
}
