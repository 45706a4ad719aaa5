import { inLanguage } from '~/domain/shared/language';
import { LIST_PAGE_SIZE, searchOf } from '~/domain/shared/list-query';
import { pageOf, type Paged } from '~/domain/shared/paging';
import type { KeptPlan } from '~/domain/upkeep/maintenance-office';
import { readForm } from '~/ui/http/form-data.server';
import type { PageArguments, RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { done } from '~/ui/kit/answers.server';
import type { Answer } from '~/ui/kit/reply';
import { orRefuse } from '~/ui/staff/access.server';
import { faultyFields, languageOptionsOf, usualRefusal, type LanguageOption } from '~/ui/staff/office.server';

export interface NamedPlan extends KeptPlan {
  readonly name: string;
}

export interface MaintenancePage {
  readonly list: Paged<NamedPlan>;
  readonly languages: readonly LanguageOption[];
  readonly today: string;
}

export async function loadMaintenance({ context, url }: RequestArguments): Promise<MaintenancePage> {
  const scope = scopeOf(context);
  const { services, actor, visit } = scope;
  const plans = orRefuse(await services.maintenanceOffice.plans(actor))
    .map((plan) => ({ ...plan, name: inLanguage(plan.names, visit.locale) ?? '' }))
    .toSorted((a, b) => a.model.localeCompare(b.model, 'en', { numeric: true }) || a.months - b.months);
  return {
    list: pageOf(plans, searchOf(url.searchParams).page, LIST_PAGE_SIZE),
    languages: languageOptionsOf(scope),
    today: services.today(),
  };
}

export async function actOnMaintenance({ context, request }: PageArguments): Promise<Answer> {
  const scope = scopeOf(context);
  const {
    services: { maintenanceOffice: office },
    actor,
    t,
  } = scope;
  const form = await readForm(request);
  const { intent, id = '', seen = '' } = form;
  const outcome = await (intent === 'log'
    ? office.log(actor, id, form)
    : intent === 'remove'
      ? office.removePlan(actor, id, seen)
      : office.savePlan(actor, form));
  if (outcome.ok) return done(t(intent === 'remove' ? 'staff.office.removed' : 'staff.office.saved'));
  return typeof outcome.error === 'string' ? usualRefusal(scope, outcome.error) : faultyFields(outcome.error);
}
