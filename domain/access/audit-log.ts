import type { Timestamp } from '~/domain/shared/clock';
import type { Paged } from '~/domain/shared/paging';
import { fail, ok, type Result } from '~/domain/shared/result';
import { may, type Actor } from './actor';
import type { TrailEntry } from './audit-trail';

export interface AuditFilter {
  /** In the subject or the detail. */
  readonly text: string;
  readonly actor?: string;
  readonly action?: string;
  readonly since?: Timestamp;
  readonly before?: Timestamp;
}

export interface NumberedEntry extends TrailEntry {
  readonly position: number;
}

export interface AuditPage {
  readonly list: Paged<NumberedEntry>;
  /** All that occur, to filter by. */
  readonly actors: readonly string[];
  readonly actions: readonly string[];
}

/** Both give the newest first. */
export interface AuditSearch {
  page(filter: AuditFilter, page: number): Promise<AuditPage>;
  matching(filter: AuditFilter): Promise<TrailEntry[]>;
}

export interface AuditLog {
  page(actor: Actor, filter: AuditFilter, page: number): Promise<Result<AuditPage, 'forbidden'>>;
  export(actor: Actor, filter: AuditFilter): Promise<Result<string[][], 'forbidden'>>;
}

/** A header, and a row for each entry. */
export function auditRowsOf(entries: readonly TrailEntry[]): string[][] {
  return [
    ['at', 'actor', 'action', 'subject', 'detail'],
    ...entries.map(({ at, actor, action, subject, detail = '' }) => [at, actor, action, subject, detail]),
  ];
}

export function createAuditLog(search: AuditSearch): AuditLog {
  return {
    page: async (actor, filter, page) =>
      may(actor, 'manage-staff') ? ok(await search.page(filter, page)) : fail('forbidden'),
    export: async (actor, filter) =>
      may(actor, 'manage-staff') ? ok(auditRowsOf(await search.matching(filter))) : fail('forbidden'),
  };
}
