export const FILES_SEGMENT = 'files';
