export const DOCUMENT_DATA_ID = 'document-data';
