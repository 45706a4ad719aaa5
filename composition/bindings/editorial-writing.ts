import { admitUpload } from '~/adapters/images/admit-upload';
import { createMediaPart } from '~/adapters/site-folder/media-part';
import { createSqlDraftLinks } from '~/adapters/sql/editorial/sql-draft-links';
import { createSqlEditLog } from '~/adapters/sql/editorial/sql-edit-log';
import { createSqlPageNotes } from '~/adapters/sql/editorial/sql-page-notes';
import { createSqlPageOutlines } from '~/adapters/sql/editorial/sql-page-outlines';
import { createSqlPageVersions } from '~/adapters/sql/editorial/sql-page-versions';
import { createSqlPresence } from '~/adapters/sql/editorial/sql-presence';
import { createSqlMediaItems } from '~/adapters/sql/media/sql-media-items';
import { createCatalogueFiles } from '~/domain/catalogue/office/catalogue-files';
import type { EditLog, PageNotes } from '~/domain/editorial/drafts/editing-stores';
import { createPageEditing } from '~/domain/editorial/drafts/page-editing';
import { createChoices } from '~/domain/editorial/fields/choices';
import { createMediaKeeping } from '~/domain/editorial/media/media-keeping';
import { mediaItemsOf } from '~/domain/editorial/media/media-of-content';
import { createMediaUploads } from '~/domain/editorial/media/media-uploads';
import { createContentRecords } from '~/domain/editorial/records/content-records';
import { createFormRecords } from '~/domain/editorial/records/form-records';
import { createDraftLinks } from '~/domain/editorial/reviews/draft-links';
import { createPageReviews } from '~/domain/editorial/reviews/page-reviews';
import { createPageKeeping } from '~/domain/editorial/tree/page-keeping';
import type { PageOutlines } from '~/domain/editorial/tree/page-outlines';
import type { PageVersions } from '~/domain/editorial/versions/page-versions';
import { LARGEST_MEDIUM_BYTES, type MediaItems } from '~/domain/media/media-items';
import { EDITOR_SEGMENT } from '~/domain/sites/addresses/areas';
import type { Services } from '~/ui/http/services';
import { from, type Area } from '../wiring';
import { CHANGE_PORTS } from './editorial';

export interface EditorialWritingDependencies extends Pick<Services, 'editing' | 'mediaUploads' | 'formRecords'> {
  pageNotes: PageNotes;
  pageVersions: PageVersions;
  pageOutlines: PageOutlines;
  editLog: EditLog;
  mediaItems: MediaItems;
}

declare module '../dependencies' {
  interface Dependencies extends EditorialWritingDependencies {}
}

const LARGEST_PAGE_BYTES = 2 * 2 ** 20;

export const editorialWritingArea: Area<EditorialWritingDependencies> = {
  provides: {
    pageNotes: from(['database'], ({ database }) => createSqlPageNotes(database)),
    pageVersions: from(['database'], ({ database }) => createSqlPageVersions(database)),
    pageOutlines: from(['database'], ({ database }) => createSqlPageOutlines(database)),
    editLog: from(['database'], ({ database }) => createSqlEditLog(database)),
    mediaItems: from(['database'], ({ database }) => createSqlMediaItems(database)),
    mediaUploads: from(['mediaItems', 'mediaLibrary', 'importLedger', 'write', 'clock'], (ports) =>
      createMediaUploads({ ...ports, admitUpload }),
    ),
    formRecords: from(
      [
        'forms',
        'formStore',
        'formEditing',
        'contentStore',
        'texts',
        'sites',
        'fallbackLanguage',
        'editLog',
        'importLedger',
        'write',
        'signer',
        'clock',
      ],
      createFormRecords,
    ),
    editing: from(
      [
        ...CHANGE_PORTS,
        'contentOwner',
        'cataloguePorts',
        'mayPreviewFile',
        'database',
        'settings',
        'pageOutlines',
        'editLog',
        'mediaItems',
        'mediaLibrary',
        'isPublicMedia',
        'content',
        'contentSource',
        'contentStore',
        'sites',
        'forms',
        'translationPort',
        'checkLinks',
        'products',
        'staffStore',
        'outbox',
        'passwordHasher',
        'fallbackLanguage',
        'signer',
        'ids',
      ],
      ({ contentOwner, cataloguePorts, database, settings, ...ports }) =>
        contentOwner === 'store'
          ? {
              choices: createChoices(ports),
              outlines: ports.pageOutlines,
              pages: createPageKeeping(ports, settings.company.timeZone),
              drafts: createPageEditing({
                ...ports,
                presence: createSqlPresence(database),
                tokens: settings.sites.tokens,
              }),
              reviews: createPageReviews(ports),
              links: createDraftLinks({ ...ports, draftLinkStore: createSqlDraftLinks(database) }),
              media: createMediaKeeping({ ...ports, catalogueFiles: createCatalogueFiles(cataloguePorts) }),
              records: (collection) => createContentRecords(collection, ports),
            }
          : undefined,
    ),
  },

  siteFolderParts: from(['mediaItems', 'mediaLibrary', 'contentStore', 'recordLedger'], (ports) => [
    createMediaPart(ports),
  ]),

  // For content that was stored before there was a library.
  startTasks: from(['mediaItems', 'contentStore'], ({ mediaItems, contentStore }) => [
    async () => {
      const { total } = await mediaItems.search({ text: '', page: 1 });
      if (total === 0) await mediaItems.addMissing(mediaItemsOf(await contentStore.read()));
    },
  ]),

  bodyLimits: from([], () => [
    { path: new RegExp(`^/[^/]+/${EDITOR_SEGMENT}/api/media/upload$`), bytes: LARGEST_MEDIUM_BYTES },
    { path: new RegExp(`^/[^/]+/${EDITOR_SEGMENT}/api/editing/`), bytes: LARGEST_PAGE_BYTES },
  ]),
};
