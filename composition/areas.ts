import { accessArea } from './bindings/access';
import { cacheArea } from './bindings/cache';
import { catalogueArea } from './bindings/catalogue';
import { contentArea } from './bindings/content';
import { contentSourceArea } from './bindings/content-source';
import { deskArea } from './bindings/desk';
import { directoryArea } from './bindings/directory';
import { documentsArea } from './bindings/documents';
import { downloadsArea } from './bindings/downloads';
import { editingArea } from './bindings/editing';
import { editorialArea } from './bindings/editorial';
import { enquiriesArea } from './bindings/enquiries';
import { formsArea } from './bindings/forms';
import { identityArea } from './bindings/identity';
import { importsArea } from './bindings/imports';
import { informationArea } from './bindings/information';
import { interfaceTextsArea } from './bindings/interface-texts';
import { leadsArea } from './bindings/leads';
import { locationsArea } from './bindings/locations';
import { machinesArea } from './bindings/machines';
import { mailArea } from './bindings/mail';
import { newsroomArea } from './bindings/newsroom';
import { operationsArea } from './bindings/operations';
import { pageCacheArea } from './bindings/page-cache';
import { partsArea } from './bindings/parts';
import { privacyArea } from './bindings/privacy';
import { productOfficeArea } from './bindings/product-office';
import { productSourceArea } from './bindings/product-source';
import { redirectsArea } from './bindings/redirects';
import { searchArea } from './bindings/search';
import { serviceOfficeArea } from './bindings/service-office';
import { sharedArea } from './bindings/shared';
import { staffArea } from './bindings/staff';
import { ticketsArea } from './bindings/tickets';
import { transferArea } from './bindings/transfer';
import { translationArea } from './bindings/translation';
import { upkeepArea } from './bindings/upkeep';
import { webhooksArea } from './bindings/webhooks';
import type { Dependencies } from './dependencies';
import type { Area } from './wiring';

/** Start tasks, interceptors and the parts of a site folder run in this order. */
export const areas: readonly Area<Partial<Omit<Dependencies, 'settings' | 'collect' | 'overridden'>>>[] = [
  sharedArea,
  accessArea,
  operationsArea,
  cacheArea,
  contentSourceArea,
  contentArea,
  informationArea,
  directoryArea,
  transferArea,
  redirectsArea,
  productSourceArea,
  catalogueArea,
  searchArea,
  newsroomArea,
  mailArea,
  formsArea,
  enquiriesArea,
  leadsArea,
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
  editingArea,
  translationArea,
  interfaceTextsArea,
  serviceOfficeArea,
  productOfficeArea,
  importsArea,
  pageCacheArea,
];
