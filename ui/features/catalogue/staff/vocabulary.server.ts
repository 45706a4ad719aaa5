import { data } from 'react-router';
import { SPECIFICATION_VISIBILITIES } from '~/domain/catalogue/import/records';
import { categoryPathsOf, type CategoryPath } from '~/domain/catalogue/office/category-paths';
import type { KeptSpecification, SpecificationDesk } from '~/domain/catalogue/office/specification-desk';
import { readForm } from '~/ui/http/form-data.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { PageArguments, RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf, type RequestScope } from '~/ui/http/request.server';
import { done } from '~/ui/kit/answers.server';
import type { Answer, Reply } from '~/ui/kit/reply';
import { orRefuse } from '~/ui/staff/access.server';
import { languageOptionsOf, localizedIn, type LanguageOption } from '~/ui/staff/office.server';
import { catalogueRefusal } from './product-list.server';

export interface SpecificationsPage {
  readonly specifications: readonly KeptSpecification[];
  readonly languages: readonly LanguageOption[];
}

export interface CategoriesPage {
  readonly categories: readonly CategoryPath[];
  readonly languages: readonly LanguageOption[];
}

const DIFFERING_NAMED = 10;

export async function loadSpecifications({ context }: RequestArguments): Promise<SpecificationsPage> {
  const scope = scopeOf(context);
  return {
    specifications: orRefuse(await scope.services.specificationDesk.list(scope.actor)),
    languages: languageOptionsOf(scope),
  };
}

function changeOfSpecification(
  { services: { specificationDesk: desk }, actor }: RequestScope,
  fields: Readonly<Record<string, string>>,
): ReturnType<SpecificationDesk['merge']> {
  const { intent, id = '', seen = '', unit = '', into = '', position = '', place } = fields;
  if (intent === 'move') return desk.move(actor, id, Number(place) || 0);
  if (intent === 'merge') return desk.merge(actor, { id, seen }, into);
  if (intent === 'remove') return desk.remove(actor, { id, seen });
  const visibility = SPECIFICATION_VISIBILITIES.find((known) => known === fields['visibility']) ?? 'internal';
  return desk.save(
    actor,
    {
      name: localizedIn(fields, 'name'),
      unit,
      visibility,
      place: /^\d+$/.test(position) ? Number(position) - 1 : undefined,
    },
    id ? { id, seen } : undefined,
  );
}

export async function changeSpecifications({ context, request }: PageArguments): Promise<Answer> {
  const scope = scopeOf(context);
  const outcome = await changeOfSpecification(scope, await readForm(request));
  if (outcome.ok) return done(scope.t('staff.office.saved'));
  const { error } = outcome;
  if (typeof error === 'string' || 'complaints' in error) return catalogueRefusal(scope, error);
  const names =
    error.differing.slice(0, DIFFERING_NAMED).join(', ') + (error.differing.length > DIFFERING_NAMED ? ' …' : '');
  return data<Reply>(
    { problem: { title: scope.t('staff.products.errors.differing', { names }), isFinal: true } },
    refusedWith('conflict'),
  );
}

export async function loadCategories({ context }: RequestArguments): Promise<CategoriesPage> {
  const scope = scopeOf(context);
  const all = orRefuse(await scope.services.categoryDesk.list(scope.actor));
  return { categories: categoryPathsOf(all, scope.visit.locale), languages: languageOptionsOf(scope) };
}

export async function changeCategories({ context, request }: PageArguments): Promise<Answer> {
  const scope = scopeOf(context);
  const {
    services: { categoryDesk },
    actor,
  } = scope;
  const fields = await readForm(request);
  const { intent, key = '', seen, parent = '', image = '' } = fields;
  const details = { parent, image, name: localizedIn(fields, 'name'), description: localizedIn(fields, 'description') };
  const outcome =
    intent === 'remove'
      ? await categoryDesk.remove(actor, key, seen ?? '')
      : await categoryDesk.save(actor, details, seen);
  return outcome.ok ? done(scope.t('staff.office.saved')) : catalogueRefusal(scope, outcome.error);
}
