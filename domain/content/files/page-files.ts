import type { Visitor } from '~/domain/access/visitor';
import { fillResizeUrl, parseImageVariant } from '~/domain/media/image';
import type { Language } from '~/domain/shared/language';
import type { ContentPort } from '../content-port';
import { isAdmitted, type PageAccess } from '../pages/page-access';
import type { Sites } from '../sites';
import { stageOn, type Visit } from '../visit';
import { isForEditorsOnly, type DownloadFile } from './download-file';
import type { MayPreviewFile } from './file-previews';
import { mediaOf } from './private-media';

export interface PageMediaRequest {
  readonly pageId: string;
  readonly language: Language;
  readonly index: number;
  /** As in `480x480-crop.webp`. */
  readonly size?: string;
}

/** Both give nothing for what the visitor may not have, just as for what does not exist. */
export interface PageFiles {
  download(slug: string, language: Language, visit: Visit, visitor: Visitor): Promise<DownloadFile | undefined>;
  /** The source's own address of a protected or draft page's image, video or linked asset. */
  mediaUrl(request: PageMediaRequest, visit: Visit, visitor: Visitor): Promise<string | undefined>;
}

interface PageFileSources {
  readonly content: ContentPort;
  readonly sites: Sites;
  readonly pageAccess: PageAccess;
  readonly mayPreviewFile: MayPreviewFile;
}

export function createPageFiles({ content, sites, pageAccess, mayPreviewFile }: PageFileSources): PageFiles {
  async function maySee(pageId: string, visit: Visit, visitor: Visitor): Promise<boolean> {
    const page = visit.tree.byId(pageId);
    return page !== undefined && isAdmitted(await pageAccess.admit(page, visit, visitor));
  }

  return {
    async download(slug, language, visit, visitor) {
      const [draft] = visitor.isEditor ? await content.files([slug], language, 'DRAFT') : [];
      const isPreviewed = draft !== undefined && (await mayPreviewFile(visitor.staff ?? {}, draft));
      const [file] = isPreviewed ? [draft] : await content.files([slug], language, 'PUBLISHED');
      if (!file || file.gated || (isForEditorsOnly(file) && !isPreviewed)) return undefined;
      if (file.protectedBy === undefined) return file;
      const asEditor: Visit | undefined = isPreviewed
        ? { ...visit, tree: await sites.tree('DRAFT', visitor.staff), isPreview: true }
        : undefined;
      return (await maySee(file.protectedBy, asEditor ?? visit, visitor)) ? file : undefined;
    },
    async mediaUrl({ pageId, language, index, size }, visit, visitor) {
      const page = visit.tree.byId(pageId);
      const heading = page?.headings[language];
      if (!page || !heading || !(await maySee(pageId, visit, visitor))) return undefined;
      const media = mediaOf(heading, (await content.blocks(pageId, language, stageOn(page.siteId, visit))) ?? [])[
        index
      ];
      if (size === undefined) return media?.url;
      const variant = parseImageVariant(size);
      return variant && media?.resizeUrl && fillResizeUrl(media.resizeUrl, variant, variant.format);
    },
  };
}
