import { granted, OPERATOR } from '~/domain/access/actor';
import type { MachineStore } from '~/domain/machines/machine-store';
import type { MachineImportOptions, MachineTransfer } from '~/domain/machines/machine-transfer';
import { refusedImport } from '~/domain/transfer/import-report';

export function machineImports(transfer: MachineTransfer, store: MachineStore) {
  async function importBytes(bytes: Uint8Array, options: Partial<MachineImportOptions> = {}) {
    const pending = granted(transfer.read(OPERATOR, { name: 'machines.csv', bytes }));
    return pending.ok
      ? pending.value({ dryRun: false, prune: false, createOrganizations: false, ...options })
      : refusedImport(pending.error);
  }

  return {
    importBytes,
    importRows: (rows: string[], options?: Partial<MachineImportOptions>) =>
      importBytes(Buffer.from(rows.join('\r\n')), options),
    async empty() {
      const codes = (await store.all()).map(({ code }) => code);
      await store.change([], codes);
    },
  };
}
