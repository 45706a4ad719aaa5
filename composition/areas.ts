import { accessArea } from './bindings/access';
import { catalogueArea } from './bindings/catalogue';
import { catalogueOfficeArea } from './bindings/catalogue-office';
import { catalogueSourceArea } from './bindings/catalogue-source';
import { contentArea } from './bindings/content';
import { contentCacheArea } from './bindings/content-cache';
import { contentSourceArea } from './bindings/content-source';
import { deskArea } from './bindings/desk';
import { directoryArea } from './bindings/directory';
import { documentsArea } from './bindings/documents';
import { downloadsArea } from './bindings/downloads';
import { editorialArea } from './bindings/editorial';
import { editorialWritingArea } from './bindings/editorial-writing';
import { enquiriesArea } from './bindings/enquiries';
import { enquiriesFormsArea } from './bindings/enquiries-forms';
import { enquiriesInboxArea } from './bindings/enquiries-inbox';
import { identityArea } from './bindings/identity';
import { informationArea } from './bindings/information';
import { locationsArea } from './bindings/locations';
import { machinesArea } from './bindings/machines';
import { machinesOfficeArea } from './bindings/machines-office';
import { mailArea } from './bindings/mail';
import { newsroomArea } from './bindings/newsroom';
import { operationsArea } from './bindings/operations';
import { pageCacheArea } from './bindings/page-cache';
import { partsArea } from './bindings/parts';
import { privacyArea } from './bindings/privacy';
import { routingArea } from './bindings/routing';
import { searchArea } from './bindings/search';
import { sharedArea } from './bindings/shared';
import { staffArea } from './bindings/staff';
import { ticketsArea } from './bindings/tickets';
import { transferArea } from './bindings/transfer';
import { transferImportsArea } from './bindings/transfer-imports';
import { translationArea } from './bindings/translation';
import { translationTextsArea } from './bindings/translation-texts';
import { upkeepArea } from './bindings/upkeep';
import { webhooksArea } from './bindings/webhooks';
import type { Dependencies } from './dependencies';
import type { Area } from './wiring';

/** Start tasks, interceptors and the parts of a site folder run in this order. */
export const areas: readonly Area<Partial<Omit<Dependencies, 'settings' | 'collect' | 'overridden'>>>[] = [
  sharedArea,
  accessArea,
  operationsArea,
  contentCacheArea,
  contentSourceArea,
  contentArea,
  informationArea,
  directoryArea,
  transferArea,
  routingArea,
  catalogueSourceArea,
  catalogueArea,
  searchArea,
  newsroomArea,
  mailArea,
  enquiriesFormsArea,
  enquiriesArea,
  enquiriesInboxArea,
  webhooksArea,
  identityArea,
  staffArea,
  machinesArea,
  ticketsArea,
  deskArea,
  documentsArea,
  partsArea,
  upkeepArea,
  privacyArea,
  downloadsArea,
  locationsArea,
  editorialArea,
  editorialWritingArea,
  translationArea,
  translationTextsArea,
  machinesOfficeArea,
  catalogueOfficeArea,
  transferImportsArea,
  pageCacheArea,
];
