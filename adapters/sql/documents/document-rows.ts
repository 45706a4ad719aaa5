import { CHECKSUM_START, type MachineDocument } from '~/domain/documents/document';
import { modelKey } from '~/domain/machines/machine';
import { countingKey, serialsAsText } from '~/domain/machines/serials';
import { toJson } from '../columns';
import { searchKey } from '../folding';
import type { DocumentTables } from './tables';

/** Sorts after any key that goes on from the one before it. */
const AND_ON = 'ffff';

export function documentRowOf(document: MachineDocument): DocumentTables['machine_documents'] {
  const { id, model, serials, kind, title, audience, revision, file, sequence, withdrawnFor } = document;
  return {
    id,
    model,
    kind,
    sequence,
    model_key: modelKey(model),
    audience: withdrawnFor === undefined ? audience : '',
    checksum_start: file.checksum.slice(0, CHECKSUM_START),
    search_text: searchKey([model, modelKey(model), title, revision, file.fileName, serialsAsText(serials)].join(' ')),
    document: toJson(document),
  };
}

export function serialRowsOf({ id, model, serials }: MachineDocument): DocumentTables['document_serials'][] {
  return (serials.length > 0 ? serials : [{ from: '', to: '' }]).map(({ from, to }) => ({
    document_id: id,
    model_key: modelKey(model),
    is_range: Number(to !== undefined),
    from_key: countingKey(from),
    to_key: countingKey(to ?? from) + AND_ON,
  }));
}
