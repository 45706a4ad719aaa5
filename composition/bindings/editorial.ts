import { createSqlPageHistory } from '~/adapters/sql/editorial/sql-page-history';
import { createSqlPublishingStore } from '~/adapters/sql/editorial/sql-publishing-store';
import { createSqlSchedule } from '~/adapters/sql/editorial/sql-schedule';
import { createChangeNotices, type ChangeNotices } from '~/domain/editorial/change-notices';
import { createDraftOperations } from '~/domain/editorial/draft-operations';
import { createEditorAccess } from '~/domain/editorial/editor-access';
import { createLinkCheck, type CheckLinks } from '~/domain/editorial/link-check';
import { makeDueChanges, type ChangePorts } from '~/domain/editorial/make-change';
import { createPublicationStatus } from '~/domain/editorial/publication-status';
import { createPublishing } from '~/domain/editorial/publishing';
import type { PageHistory, PublishingStore, Schedule } from '~/domain/editorial/publishing-store';
import { createWorkspace } from '~/domain/editorial/workspace';
import { SECOND } from '~/domain/shared/clock';
import { EDITOR_SEGMENT } from '~/domain/sites/addresses/areas';
import type { Services } from '~/ui/http/services';
import { hygraphWebhook } from '../http/hygraph-webhook';
import type { IsEditorRequest } from '../http/identify-visitor';
import { from, type Area } from '../wiring';

export interface EditorialDependencies extends Pick<
  Services,
  'editorAccess' | 'openWorkspace' | 'runDraftOperation' | 'publishing' | 'publicationStatus' | 'hygraphUrl'
> {
  isEditorRequest: IsEditorRequest;
  publishingStore: PublishingStore;
  pageHistory: PageHistory;
  schedule: Schedule;
  checkLinks: CheckLinks;
  changeNotices: ChangeNotices;
}

declare module '../dependencies' {
  interface Dependencies extends EditorialDependencies {}
}

export const CHANGE_PORTS = [
  'publicMediaStore',
  'embargo',
  'importLedger',
  'publishingStore',
  'pageHistory',
  'pageVersions',
  'pageNotes',
  'schedule',
  'write',
  'contentEvents',
  'clock',
  'logger',
] as const satisfies readonly (keyof ChangePorts)[];

export const editorialArea: Area<EditorialDependencies> = {
  provides: {
    editorAccess: from(['signer', 'rateLimits', 'settings'], ({ signer, rateLimits, settings }) =>
      createEditorAccess(signer, rateLimits, settings.editor),
    ),
    isEditorRequest: from(
      ['editorAccess'],
      ({ editorAccess }) =>
        (cookie) =>
          editorAccess.accepts(cookie(editorAccess.cookieName)),
    ),
    publishingStore: from(['database', 'contentRules'], ({ database, contentRules }) =>
      createSqlPublishingStore(database, contentRules),
    ),
    pageHistory: from(['database'], ({ database }) => createSqlPageHistory(database)),
    schedule: from(['database'], ({ database }) => createSqlSchedule(database)),
    checkLinks: from(['content', 'productLinks', 'settings'], ({ settings, ...sources }) =>
      createLinkCheck(sources, settings.sites.routeRules),
    ),
    publishing: from(
      [...CHANGE_PORTS, 'contentSource', 'checkLinks', 'translationPort', 'signer', 'ids', 'contentOwner', 'settings'],
      ({ contentOwner, settings, ...ports }) =>
        contentOwner === 'store' ? createPublishing(ports, settings.company.timeZone) : undefined,
    ),
    publicationStatus: from(
      ['publishingStore', 'pageHistory', 'schedule', 'contentOwner'],
      ({ contentOwner, ...ports }) => (contentOwner === 'store' ? createPublicationStatus(ports) : undefined),
    ),
    hygraphUrl: from(['settings'], ({ settings }) => settings.editor.hygraphUrl),
    openWorkspace: from(['sites', 'pages', 'content', 'checkLinks', 'publicationStatus'], createWorkspace),
    runDraftOperation: from(['sites', 'pages', 'content', 'fallbackLanguage'], createDraftOperations),
    changeNotices: from(['contentEvents', 'clock'], ({ contentEvents, clock }) =>
      createChangeNotices(contentEvents, clock),
    ),
  },
  endpoints: from(['changeNotices', 'clock', 'settings'], (ports) => [hygraphWebhook(ports)]),
  jobs: from([...CHANGE_PORTS, 'changeNotices', 'hygraph'], ({ changeNotices, hygraph, ...ports }) => [
    hygraph
      ? { name: 'repeated change notices', everyMs: SECOND, run: () => changeNotices.repeatDue() }
      : { name: 'scheduled publishing', everyMs: SECOND / 2, run: () => makeDueChanges(ports) },
  ]),
  demoNotes: from(['settings'], ({ settings: { editor, publicOrigins } }) => [
    `Editor area: ${publicOrigins[0]}/en/${EDITOR_SEGMENT} (password ${editor.password})`,
  ]),
};
