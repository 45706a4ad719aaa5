import { enquiryFileKey } from '~/domain/enquiries/attachments';
import type { EnquiryFile } from '~/domain/enquiries/enquiry';
import type { FileStore } from '~/domain/media/file-store';
import { storedFileResponse } from '~/ui/http/file-response';
import { PRIVATE } from '~/ui/http/response-policy.server';

/** A stranger sent it, so no browser is to show it. */
export function sentFileResponse(
  request: Request,
  fileStore: FileStore,
  file: EnquiryFile,
): Promise<Response | undefined> {
  const description = { mimeType: 'application/octet-stream', download: true, cacheControl: PRIVATE };
  return storedFileResponse(request, fileStore, enquiryFileKey(file), { ...description, fileName: file.name });
}
