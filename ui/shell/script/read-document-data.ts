import type { DocumentData } from '~/ui/frame/document-data';
import { DOCUMENT_DATA_ID } from './document-data-id';

let data: DocumentData | undefined;

/** As the server sent it with this document. */
export function readDocumentData(): DocumentData {
  return (data ??= JSON.parse(document.getElementById(DOCUMENT_DATA_ID)?.textContent ?? '') as DocumentData);
}
