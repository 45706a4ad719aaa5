import { DOCUMENTS_SEGMENT } from '~/domain/documents/addresses';
import type { KeptFile } from '~/domain/documents/document';
import { fileHeaders, storedFileResponse } from '~/ui/http/file-response';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { PageArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { PRIVATE } from '~/ui/http/response-policy.server';
import { zipOf } from './bundle.server';
import { readerOf, typedPlateIn } from './reader.server';

export function refusedFile({ context }: PageArguments, refusal: 'notFound' | 'withdrawn' = 'notFound'): Response {
  const text = scopeOf(context).t(refusal === 'withdrawn' ? 'record.withdrawn' : 'error.notFound.title');
  return new Response(text, { ...refusedWith(refusal), headers: { 'Cache-Control': PRIVATE } });
}

/** No shared cache may keep it, or a withdrawal would not hold. A browser resumes only what has an ETag. */
export async function keptFileResponse(args: PageArguments, file: KeptFile, mimeType?: string): Promise<Response> {
  const { fileStore, mimeTypeOf } = scopeOf(args.context).services;
  const response = await storedFileResponse(args.request, fileStore, file.key, {
    fileName: file.fileName,
    mimeType: mimeType ?? mimeTypeOf(file.fileName),
    download: args.url.searchParams.get('dl') === 'true',
    cacheControl: PRIVATE,
  });
  if (!response) throw new Error(`The file store has lost ${file.key}.`);
  response.headers.set('ETag', `"${file.checksum}"`);
  return response;
}

export async function serveDocument(args: PageArguments, id: string): Promise<Response> {
  const scope = scopeOf(args.context);
  const { records, plates } = scope.services;
  const code = args.url.searchParams.get('machine') ?? '';
  const file = await records.file(id, async () => ({
    ...(await readerOf(scope, code)),
    plate: await plates.behind(code),
  }));
  return file.ok ? keptFileResponse(args, file.value) : refusedFile(args, file.error);
}

export async function serveBundle(args: PageArguments, code: string): Promise<Response> {
  const scope = scopeOf(args.context);
  const { records, plates, fileKeeper } = scope.services;
  const isTyped = code === DOCUMENTS_SEGMENT;
  const plate = isTyped ? typedPlateIn(args.url) : await plates.behind(code);
  const audience = isTyped ? 'public' : (await readerOf(scope, code)).audience;
  // Staff may hand a download on, so it never holds their own documents.
  const files = plate ? await records.bundle({ plate, audience: audience === 'staff' ? 'customer' : audience }) : [];
  if (!plate || files.length === 0) return refusedFile(args);
  const { body, size } = zipOf(files, fileKeeper);
  const headers = fileHeaders({ fileName: `${plate.model}.zip`, mimeType: 'application/zip', cacheControl: PRIVATE });
  headers.set('Content-Length', String(size));
  return new Response(args.request.method === 'HEAD' ? null : body, { headers });
}
