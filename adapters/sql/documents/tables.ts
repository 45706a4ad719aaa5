import type { MachineDocument } from '~/domain/documents/document';
import type { PaperRequest } from '~/domain/documents/paper-requests';
import type { Json } from '../columns';

export interface DocumentTables {
  machine_documents: {
    id: string;
    model: string;
    model_key: string;
    kind: string;
    /** Empty once it is withdrawn. */
    audience: string;
    checksum_start: string;
    sequence: number;
    search_text: string;
    document: Json<MachineDocument>;
  };
  /** A row for each serial number or range of a document, or one for all. */
  document_serials: { document_id: string; model_key: string; is_range: number; from_key: string; to_key: string };
  document_uploads: { key: string; file_name: string; at: string };
  paper_requests: { id: string; email: string; due_on: string; sent_on: string; document: Json<PaperRequest> };
}
