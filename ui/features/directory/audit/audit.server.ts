import type { TrailEntry } from '~/domain/directory/user-admin/user-queries';
import type { Timestamp } from '~/domain/shared/clock';
import type { TextName } from '~/domain/shared/texts';
import { SPREADSHEET_TYPES } from '~/domain/transfer/spreadsheets/spreadsheets';
import type { PageFrame } from '~/ui/frame/page-frame';
import { fileHeaders } from '~/ui/http/file-response';
import type { PageArguments } from '~/ui/http/refusals.server';
import { PRIVATE } from '~/ui/http/response-policy.server';
import { adminFrame, adminScopeOf, type AdminScope } from '../admin-scope.server';

const MOST_SHOWN = 100;
const MOST_DOWNLOADED = 100_000;

/** An entry in words, the same on the screen and in the download. */
export interface TrailRow {
  readonly at: Timestamp;
  readonly user: string;
  readonly change: string;
  readonly organization: string;
  readonly actor: string;
}

export interface Trail {
  readonly rows: readonly TrailRow[];
  readonly hasOlder: boolean;
}

export interface AuditData {
  readonly frame: PageFrame;
  readonly adminPath: string;
  readonly trail: Trail;
}

function rowOf(entry: TrailEntry, { t, viewer }: AdminScope): TrailRow {
  const { at, action, application, detail, handover, personEmail, organizationName = '', actorEmail } = entry;
  const about = [
    viewer.applications.some(({ id }) => id === application) ? t(`applications.${application}.name`) : application,
    detail && t(`userAdmin.values.${detail as TextName<'userAdmin.values'>}`),
    handover && `${handover.tickets} → ${handover.colleagueEmail}`,
  ];
  const change = [t(`userAdmin.events.${action}`), about.filter(Boolean).join(t('common.listSeparator'))]
    .filter(Boolean)
    .join(': ');
  return { at, change, user: personEmail, organization: organizationName, actor: actorEmail || t('userAdmin.system') };
}

export async function recentTrail(scope: AdminScope, userId?: string): Promise<Trail> {
  const entries = await scope.services.userQueries.trail(scope.viewer, MOST_SHOWN + 1, userId);
  return {
    rows: entries.slice(0, MOST_SHOWN).map((entry) => rowOf(entry, scope)),
    hasOlder: entries.length > MOST_SHOWN,
  };
}

export async function loadAudit(args: PageArguments): Promise<AuditData> {
  const scope = await adminScopeOf(args);
  return {
    frame: adminFrame(scope, scope.t('userAdmin.audit')),
    adminPath: scope.adminPath,
    trail: await recentTrail(scope),
  };
}

const COLUMNS = ['at', 'user', 'change', 'organization', 'actor'] as const;

export async function downloadAudit(args: PageArguments): Promise<Response> {
  const scope = await adminScopeOf(args);
  const { services, viewer, t } = scope;
  const query = args.url.searchParams;
  const format = query.get('format') === 'xlsx' ? 'xlsx' : 'csv';
  const entries = await services.userQueries.trail(viewer, MOST_DOWNLOADED, query.get('user') ?? undefined);

  const rows = entries.map((entry) => rowOf(entry, scope)).map((row) => COLUMNS.map((column) => row[column]));
  const header = COLUMNS.map((column) => t(`userAdmin.fields.${column}`));
  const bytes = await services.spreadsheets.write(format, [{ name: t('userAdmin.audit'), rows: [header, ...rows] }]);
  const file = {
    fileName: `audit-trail.${format}`,
    mimeType: SPREADSHEET_TYPES[format],
    cacheControl: PRIVATE,
  };
  return new Response(bytes, { headers: fileHeaders(file) });
}
