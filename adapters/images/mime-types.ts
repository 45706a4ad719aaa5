import { getMimeType } from 'hono/utils/mime';

const MORE_TYPES: Readonly<Record<string, string>> = {
  docx: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  pptx: 'application/vnd.openxmlformats-officedocument.presentationml.presentation',
  mov: 'video/quicktime',
};

export function mimeTypeOf(fileName: string): string {
  const name = fileName.toLowerCase();
  const type = getMimeType(name) ?? getMimeType(name, MORE_TYPES) ?? 'application/octet-stream';
  return type.replace(/;.*/, '');
}
