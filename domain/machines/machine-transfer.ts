import { granted, may, type Actor } from '~/domain/access/actor';
import type { Deed } from '~/domain/access/audit-trail';
import type { Write } from '~/domain/access/write';
import type { Directory } from '~/domain/directory/directory-port';
import { USUAL_APPLICATIONS, type Organization } from '~/domain/directory/organization';
import type { Ids } from '~/domain/shared/ids';
import { fail, ok, type Result } from '~/domain/shared/result';
import type { RecordsReport } from '~/domain/transfer/edit-guard';
import { describeCounts, refusedImport, type ImportReport, type Problem } from '~/domain/transfer/import-report';
import type { NamedRecords } from '~/domain/transfer/record-ledger';
import type { DateOrder } from '~/domain/transfer/spreadsheets/dates';
import type { SpreadsheetFile, SpreadsheetFormat, Spreadsheets } from '~/domain/transfer/spreadsheets/spreadsheets';
import { CODE_BYTES, type Machine } from './machine';
import { cellsOf, machineSheet, readMachineRows, type MachineRow } from './machine-sheet';
import type { MachineStore } from './machine-store';
import { mergeMachines, type MachineChanges } from './merge-machines';

export interface MachineImportOptions {
  readonly dryRun: boolean;
  /** Remove the machines that the file lacks. */
  readonly prune: boolean;
  /** Without it, an unknown organization is taken for a typing mistake. */
  readonly createOrganizations: boolean;
}

export interface MachineImportReport extends RecordsReport {
  readonly removed?: readonly Machine[];
}

export interface PendingMachines {
  (options: MachineImportOptions): Promise<MachineImportReport>;
  readonly models: ReadonlySet<string>;
}

export interface PlannedMachines extends Pick<ImportReport, 'errors' | 'notices' | 'unchanged'> {
  /** Only the machines that the file changes or adds. */
  readonly before: readonly Machine[];
  readonly after: readonly Machine[];
  readonly known: readonly Organization[];
  readonly added: readonly Organization[];
}

interface Merged extends MachineChanges, Pick<PlannedMachines, 'known' | 'added'> {
  readonly stored: readonly Machine[];
}

export interface MachineTransfer {
  /** What the file would change, with an organization for each name that is new. */
  plan(actor: Actor, file: SpreadsheetFile, dateOrder?: DateOrder): Promise<Result<PlannedMachines, 'forbidden'>>;
  /** Checks the file alone; what it gives compares it with the store and writes all or nothing. */
  read(
    actor: Actor,
    file: SpreadsheetFile,
    dateOrder?: DateOrder,
  ): Result<Result<PendingMachines, readonly Problem[]>, 'forbidden'>;
  write(format: SpreadsheetFormat): Promise<{ readonly bytes: Uint8Array; readonly count: number }>;
}

interface Ports {
  readonly spreadsheets: Spreadsheets;
  readonly machineStore: MachineStore;
  readonly directory: Pick<Directory, 'organizations'>;
  readonly write: Write;
  readonly ids: Ids;
}

const nameKey = (name: string): string => name.normalize().replaceAll(/\s+/g, ' ').toLowerCase();

const subjectOf = ({ serialNumber }: Machine): string => `machine ${serialNumber}`;

export function machinesBySubject(machines: readonly Machine[]): NamedRecords {
  return new Map(machines.map((machine) => [subjectOf(machine), machine]));
}

export function newOrganization(id: string, name: string): Organization {
  return { id, name, version: 0, city: '', country: '', subRegion: '', applications: USUAL_APPLICATIONS };
}

function deedOf(file: string, report: MachineImportReport): Deed {
  const detail = `${describeCounts(report)}, ${report.removed?.length ?? 0} removed`;
  return { action: 'import-machines', subject: file, detail };
}

function noticesOf(file: string, outdated: MachineChanges['outdated']): Problem[] {
  return outdated.map(({ row: { source, serialNumber, details }, field }) => ({
    file,
    line: source.line,
    cause: `"${details[field]}" is a former owner's ${field} for ${serialNumber}, and is left out; set it under Machines if it is the new owner's too`,
  }));
}

export function createMachineTransfer(ports: Ports): MachineTransfer {
  const { spreadsheets, machineStore, directory, write, ids } = ports;

  /** Reports an unknown organization to its row. */
  async function merge(
    rows: readonly MachineRow[],
    { prune, createOrganizations }: Omit<MachineImportOptions, 'dryRun'>,
  ): Promise<Merged> {
    const known = await directory.organizations.within('all');
    const organizationIds = new Map(known.map(({ id, name }) => [nameKey(name), id]));
    const added: Organization[] = [];
    for (const { organization: name, source } of rows) {
      if (organizationIds.has(nameKey(name))) continue;
      const organization = newOrganization(ids.next(), name);
      organizationIds.set(nameKey(name), organization.id);
      if (createOrganizations) added.push(organization);
      else
        source.report('Organization', `no organization is called "${name}"; correct it, or use --create-organizations`);
    }
    const stored = await machineStore.all();
    const changes = mergeMachines(stored, rows, {
      prune,
      organizationIdOf: (name) => organizationIds.get(nameKey(name)) ?? '',
      newCode: () => ids.secret(CODE_BYTES),
    });
    return { ...changes, stored, known, added };
  }

  async function apply(
    file: string,
    rows: readonly MachineRow[],
    problems: Problem[],
    { dryRun, prune, createOrganizations }: MachineImportOptions,
  ): Promise<MachineImportReport> {
    const { added, created, updated, removed, unchanged, outdated } = await merge(rows, { prune, createOrganizations });
    if (problems.length > 0) return refusedImport(problems.splice(0));
    if (rows.length === 0 && removed.length > 0) {
      return refusedImport([{ file, cause: 'the file has no rows, so pruning would remove every machine' }]);
    }
    if (!dryRun) {
      for (const organization of added) {
        const saved = await directory.organizations.save(organization);
        if (!saved.ok) throw new Error(`The organization "${organization.name}" was added meanwhile. Import again.`);
      }
      await machineStore.change(
        [...created, ...updated],
        removed.map(({ code }) => code),
      );
    }
    const touched = [...created, ...updated, ...removed].map(subjectOf);
    return {
      created: created.length,
      updated: updated.length,
      unchanged,
      removed,
      touched,
      errors: [],
      notices: noticesOf(file, outdated),
    };
  }

  function check(
    actor: Actor,
    file: SpreadsheetFile,
    dateOrder?: DateOrder,
  ): Result<PendingMachines, readonly Problem[]> {
    const problems: Problem[] = [];
    const { rows, leftOut, pruningProblems } = readMachineRows(spreadsheets, file, problems, dateOrder);
    if (problems.length > 0) return fail(problems);
    const pending = async (options: MachineImportOptions): Promise<MachineImportReport> => {
      if (options.prune && pruningProblems.length > 0) return { ...refusedImport(pruningProblems), notices: leftOut };
      const outcome = await write<MachineImportReport, never>(actor, 'manage-machines', async (note) => {
        const report = await apply(file.name, rows, problems, options);
        if (!options.dryRun && report.touched?.length) note(deedOf(file.name, report));
        return ok(report);
      });
      const report = granted(outcome);
      return { ...report, notices: [...leftOut, ...(report.notices ?? [])] };
    };
    return ok(Object.assign(pending, { models: new Set(rows.map(({ model }) => model)) }));
  }

  return {
    read: (actor, file, dateOrder) =>
      may(actor, 'manage-machines') ? ok(check(actor, file, dateOrder)) : fail('forbidden'),
    async plan(actor, file, dateOrder) {
      if (!may(actor, 'manage-machines')) return fail('forbidden');
      const errors: Problem[] = [];
      const { rows, leftOut } = readMachineRows(spreadsheets, file, errors, dateOrder);
      const { stored, created, updated, unchanged, known, added, outdated } = await merge(rows, {
        prune: false,
        createOrganizations: true,
      });
      const changed = new Set(updated.map(({ code }) => code));
      const before = stored.filter(({ code }) => changed.has(code));
      return ok({
        errors,
        notices: [...leftOut, ...noticesOf(file.name, outdated)],
        unchanged,
        known,
        added,
        before,
        after: [...created, ...updated],
      });
    },

    async write(format) {
      const [machines, organizations] = await Promise.all([machineStore.all(), directory.organizations.within('all')]);
      const names = new Map(organizations.map(({ id, name }) => [id, name]));
      const rows = machines
        .toSorted((a, b) => (a.serialNumber < b.serialNumber ? -1 : 1))
        .map((machine) => cellsOf(machine, names.get(machine.organizationId)));
      return { bytes: await spreadsheets.write(format, [machineSheet(rows)]), count: rows.length };
    },
  };
}
