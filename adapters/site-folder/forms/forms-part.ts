import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { granted } from '~/domain/access/actor';
import { formRecords, type FormEditing } from '~/domain/enquiries/forms/form-editing';
import type { FormStore } from '~/domain/enquiries/forms/forms';
import { canonicalJson } from '~/domain/shared/canonical-json';
import { fail, ok } from '~/domain/shared/result';
import { createEditGuard } from '~/domain/transfer/edit-guard';
import { refusedImport } from '~/domain/transfer/import-report';
import type { RecordLedger } from '~/domain/transfer/record-ledger';
import type { PendingImport, SiteFolderPart } from '~/domain/transfer/site-folder-part';
import { startReading } from '../files/reading';
import { formFile, FORMS_FOLDER, readForms, writeForm } from './form-files';

interface Ports {
  readonly formEditing: FormEditing;
  readonly formStore: Pick<FormStore, 'all'>;
  readonly recordLedger: RecordLedger;
}

/** A site folder's `forms/`, with a file for each form. */
export function createFormsPart({ formEditing, formStore, recordLedger }: Ports): SiteFolderPart {
  const guard = createEditGuard(recordLedger, async () => formRecords(await formStore.all()));
  return {
    name: FORMS_FOLDER,
    async read(directory, { actor, origin }) {
      const reading = startReading(directory);
      if (!(await reading.list('')).includes(FORMS_FOLDER)) return ok(async () => refusedImport([]));
      const forms = await readForms(formEditing.schema, reading);
      if (reading.problems().length > 0) return fail(reading.problems());
      return ok<PendingImport>((options) =>
        guard.import(FORMS_FOLDER, async (how) => granted(await formEditing.merge(actor, forms, how)), options, origin),
      );
    },
    async export(directory) {
      const stored = await formStore.all();
      const present = new Set((await readForms(formEditing.schema, startReading(directory))).map(canonicalJson));
      // A file that already says the same keeps its comments.
      for (const form of stored.filter((one) => !present.has(canonicalJson(one)))) {
        await mkdir(join(directory, FORMS_FOLDER), { recursive: true });
        await writeFile(join(directory, formFile(form.id)), writeForm(form));
      }
      return formRecords(stored);
    },
  };
}
