import type { Downloads } from '~/domain/downloads/download-center';
import type { FileRef } from '~/domain/downloads/software';
import { downloadsApplication } from '~/domain/identity/roles';
import { requireService, requireUser, withoutService } from '~/ui/features/identity/access.server';
import { frameTitled } from '~/ui/features/identity/frame.server';
import type { PageFrame } from '~/ui/frame/page-frame';
import { storedFileResponse } from '~/ui/http/file-response';
import { fileNotFound, notFound, type PageArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { PRIVATE } from '~/ui/http/response-policy.server';

export interface DownloadsData extends Downloads {
  readonly frame: PageFrame;
}

/** A site none of whose applications has downloads has no download center. */
async function applicationOf(args: PageArguments): Promise<string> {
  const application = downloadsApplication(scopeOf(args.context).services.roleNames);
  if (!application) throw await notFound(args);
  return application.id;
}

export async function loadDownloads(args: PageArguments): Promise<DownloadsData> {
  const { services, visit, t } = scopeOf(args.context);
  const user = await requireUser(args);
  const downloads = await services.downloadCenter.downloadsFor(user, visit);
  if (!downloads) throw await withoutService(args, user, await applicationOf(args));
  return { ...downloads, frame: frameTitled(args.context, t('downloadCenter.title')) };
}

export async function deliverSoftware(args: PageArguments, ref: FileRef): Promise<Response> {
  const { services } = scopeOf(args.context);
  const origin = await services.downloadCenter.originOf(await requireService(args, await applicationOf(args)), ref);
  const description = {
    fileName: ref.fileName,
    mimeType: 'application/octet-stream',
    download: true,
    cacheControl: PRIVATE,
  };
  const response =
    origin?.kind === 'stored'
      ? await storedFileResponse(args.request, services.fileStore, origin.key, description)
      : origin && (await services.deliverMedia(args.request, origin.url, description));
  return response ?? fileNotFound();
}
