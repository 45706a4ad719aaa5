import { fail, ok, type Result } from '~/domain/shared/result';
import { UPLOADS_PATH } from '~/domain/tickets/segments';
import type { Attachment } from '~/domain/tickets/ticket';
import { postFile } from '~/ui/kit/post-file';

export type UploadProblem = 'tooLarge' | 'wrongKind' | 'tooMany' | 'failed' | 'offline' | 'interrupted';

const PROBLEMS: Readonly<Record<number, UploadProblem>> = {
  0: 'offline',
  400: 'wrongKind',
  413: 'tooLarge',
  415: 'wrongKind',
};

export async function sendFile(
  file: File,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Result<Attachment, UploadProblem>> {
  const { status, body } = await postFile(UPLOADS_PATH, file, onProgress, signal);
  return status === 201 ? ok(body as Attachment) : fail(PROBLEMS[status] ?? 'failed');
}

export function discardUpload({ id }: Attachment): void {
  // If this is lost, the upload expires by itself.
  fetch(`${UPLOADS_PATH}/${encodeURIComponent(id)}`, { method: 'DELETE' }).catch(() => undefined);
}
