import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Command } from 'commander';
import { describeCounts, describeProblem, type ImportReport } from '~/domain/transfer/import-report';
import { CHANGE_POLL_MS } from '../bindings/shared';
import { openInstallation, type Installation } from '../installation';

/** Where an area hangs its commands. */
export interface Cli {
  readonly program: Command;
  readonly importCommand: Command;
  readonly exportCommand: Command;
}

const POLL_MARGIN_MS = 50;

/** The mode of a file that holds personal data. */
export const OWNER_ONLY = 0o600;

export async function withInstallation<Value>(work: (installation: Installation) => Promise<Value>): Promise<Value> {
  const installation = await openInstallation();
  const { isDemo, server } = installation.settings;
  if (isDemo) tell(`SITE_DIR is not set, so this is the demo's store in ${server.dataDirectory}.`);
  let hasChangedContent = false;
  installation.get('contentEvents').subscribe(() => (hasChangedContent = true));
  try {
    const result = await work(installation);
    // Until its next look, a running server would go on sending a page that this command has just withdrawn.
    if (hasChangedContent && !server.databaseUrl) await pause(CHANGE_POLL_MS.sqlite + POLL_MARGIN_MS);
    return result;
  } finally {
    await installation.close();
  }
}

/** A command's result. */
export function say(line: string): void {
  process.stdout.write(`${line}\n`);
}

/** Progress and complaints, kept apart from the result. */
export function tell(line: string): void {
  process.stderr.write(`${line}\n`);
}

export async function writeOutput(path: string, bytes: Uint8Array, mode?: number): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, bytes, { mode });
}

export interface ImportFlags {
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

export function withImportFlags(command: Command): Command {
  return command
    .option('--dry-run', 'show what would change, and change nothing')
    .option('--json', 'print {created, updated, unchanged, errors} and nothing else');
}

export function printImportReport(report: ImportReport, flags: ImportFlags): void {
  const { created, updated, unchanged, errors, notices = [] } = report;
  for (const notice of notices) tell(describeProblem(notice));
  if (errors.length > 0) process.exitCode = 1;
  if (flags.json) {
    say(JSON.stringify({ created, updated, unchanged, errors }));
  } else if (errors.length > 0) {
    for (const problem of errors) tell(describeProblem(problem));
    tell(`Nothing was imported: ${errors.length} ${errors.length === 1 ? 'problem' : 'problems'}.`);
  } else {
    say(`${flags.dryRun ? 'Dry run, nothing changed. Would be: ' : ''}${describeCounts(report)}.`);
  }
}
