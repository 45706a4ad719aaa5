import { z } from 'zod';
import type { AuditFilter, AuditPage } from '~/domain/access/audit-log';
import { DAY } from '~/domain/shared/clock';
import { searchOf } from '~/domain/shared/list-query';
import { startOfDay } from '~/domain/shared/local-time';
import type { RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { orRefuse } from '~/ui/staff/access.server';
import { rowsResponse } from '~/ui/staff/office.server';

export interface AuditLogPage extends AuditPage {
  readonly values: Record<'text' | 'actor' | 'action' | 'from' | 'to', string>;
}

function valuesOf({ searchParams: asked }: URL): AuditLogPage['values'] {
  // A date field passes through the years 2, 20 and 202 while one is typed.
  const day = (name: string): string => z.iso.date().regex(/^2/).safeParse(asked.get(name)).data ?? '';
  return {
    text: searchOf(asked).text,
    actor: asked.get('actor') ?? '',
    action: asked.get('action') ?? '',
    from: day('from'),
    to: day('to'),
  };
}

function filterOf({ context, url }: RequestArguments): AuditFilter {
  const { timeZone } = scopeOf(context).services.siteSettings.company;
  const { from, to, ...filter } = valuesOf(url);
  const dayAfter = (day: string): string => new Date(Date.parse(day) + DAY).toISOString().slice(0, 10);
  return { ...filter, since: from && startOfDay(from, timeZone), before: to && startOfDay(dayAfter(to), timeZone) };
}

export async function loadAuditLog(args: RequestArguments): Promise<AuditLogPage> {
  const { services, actor } = scopeOf(args.context);
  const page = orRefuse(await services.auditLog.page(actor, filterOf(args), searchOf(args.url.searchParams).page));
  return { ...page, values: valuesOf(args.url) };
}

export async function exportAuditLog(args: RequestArguments): Promise<Response> {
  const { services, actor } = scopeOf(args.context);
  return rowsResponse(args, 'audit', orRefuse(await services.auditLog.export(actor, filterOf(args))));
}
