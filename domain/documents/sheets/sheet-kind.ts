import type { ImportKind } from '~/domain/transfer/imports/import-kind';
import type { SheetTransfer } from './sheet-transfer';
import type { UploadedFiles } from './uploaded-files';

/** The same import in the browser, where its files are those that were uploaded. */
export function sheetKind<Entry>(
  transfer: SheetTransfer<Entry>,
  uploadedFiles: Pick<UploadedFiles, 'source'>,
  columns: ImportKind['columns'],
): ImportKind<Entry> {
  const { sheet } = transfer;
  return {
    name: sheet.name,
    permission: 'manage-machines',
    isReadOnly: false,
    stored: sheet.stored,
    columns,
    columnOf: sheet.form.keyOf,
    async plan(_actor, file) {
      const read = await transfer.read(file, await uploadedFiles.source());
      if (read.ok) return read.value.plan();
      return {
        errors: read.error,
        unchanged: 0,
        before: new Map(),
        after: new Map(),
        show: (entry) => sheet.show(entry),
      };
    },
    records: () => sheet.records(),
    store: (_all, changes) => sheet.store(changes),
    export: async (format) => (await transfer.write(format)).bytes,
  };
}
