import { data, redirect } from 'react-router';
import { ROOT_SLUGS } from '~/domain/catalogue/classification-tree';
import { classificationKey, type ClassificationRecord } from '~/domain/catalogue/import/records';
import { labelOfSpecification } from '~/domain/catalogue/import/shown-records';
import type { CatalogueRefusal, Complaining } from '~/domain/catalogue/office/catalogue-writing';
import { categoryPathsOf } from '~/domain/catalogue/office/category-paths';
import { gapsOf, PRODUCT_STATUSES, statusOf, type ProductStatus } from '~/domain/catalogue/office/completeness';
import { asSeen, type SeenProduct } from '~/domain/catalogue/office/product-list';
import { PRODUCT_SORTS, type ProductQuery } from '~/domain/catalogue/office/product-shelf';
import { inLanguage, type Language } from '~/domain/shared/language';
import { listQueryOf } from '~/domain/shared/list-query';
import type { Paged } from '~/domain/shared/paging';
import { readFields } from '~/ui/http/form-data.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { PageArguments, RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf, type RequestScope } from '~/ui/http/request.server';
import { done } from '~/ui/kit/answers.server';
import type { Option } from '~/ui/kit/fields';
import type { Answer, Reply } from '~/ui/kit/reply';
import { editorAddress, orRefuse } from '~/ui/staff/access.server';
import { faultyFields, languageOptionsOf, usualRefusal, type LanguageOption } from '~/ui/staff/office.server';

export interface ProductLine extends SeenProduct {
  readonly name: string;
  readonly variants: number;
  readonly categories: string;
  readonly status: ProductStatus;
  readonly incompleteIn: readonly Language[];
}

export interface ProductsPage {
  readonly list: Paged<ProductLine>;
  readonly query: Omit<ProductQuery, 'classifications'> & { readonly category?: string };
  readonly categories: readonly Option[];
  readonly specifications: readonly Option[];
  readonly languages: readonly LanguageOption[];
  readonly isReadOnly: boolean;
}

export function categoryOptionsOf(all: readonly ClassificationRecord[], { visit }: RequestScope): Option[] {
  return categoryPathsOf(all, visit.locale)
    .filter(({ record }) => record.slug !== ROOT_SLUGS[record.kind])
    .map(({ key, names }) => ({ value: key, label: names.join(' › ') }));
}

/** For a screen that only edits. Where another system keeps the catalogue, the list says so. */
export function leadToListIfReadOnly({ context }: Pick<RequestArguments, 'context'>): void {
  const { services, visit } = scopeOf(context);
  if (services.productList.isReadOnly) throw redirect(editorAddress(visit, 'products'));
}

export function catalogueRefusal(scope: RequestScope, refusal: CatalogueRefusal | Complaining): Answer {
  if (typeof refusal === 'object') return faultyFields(refusal.complaints);
  if (refusal !== 'in-use') return usualRefusal(scope, refusal);
  return data<Reply>(
    { problem: { title: scope.t('staff.products.errors.inUse'), isFinal: true } },
    refusedWith(refusal),
  );
}

export async function loadProducts({ context, url: { searchParams: asked } }: RequestArguments): Promise<ProductsPage> {
  const scope = scopeOf(context);
  const {
    services: { productList },
    actor,
    visit: { locale },
  } = scope;
  const languages = languageOptionsOf(scope);
  const query = {
    ...listQueryOf(asked, PRODUCT_SORTS, { sort: 'name', isDescending: false }),
    status: PRODUCT_STATUSES.find((status) => status === asked.get('status')),
    category: asked.get('category') || undefined,
    incompleteIn: languages.find(({ value }) => value === asked.get('incompleteIn'))?.value,
  };
  const { found, classifications, specifications } = orRefuse(await productList.search(actor, query));
  const names = new Map(classifications.map((one) => [classificationKey(one), inLanguage(one.name, locale)]));
  const items = found.items.map((item) => ({
    ...asSeen(item),
    name: inLanguage(item.name, locale) ?? item.slug,
    variants: item.variants.length,
    categories: item.classifications.map((slug) => names.get(classificationKey({ kind: item.kind, slug }))).join(', '),
    status: statusOf(item),
    incompleteIn: languages.map(({ value }) => value).filter((language) => gapsOf(item, language).length > 0),
  }));
  return {
    query,
    languages,
    list: { ...found, items },
    categories: categoryOptionsOf(classifications, scope),
    specifications: specifications.map((one) => ({ value: one.id, label: labelOfSpecification(one) })),
    isReadOnly: productList.isReadOnly,
  };
}

export async function changeProducts({ context, request }: PageArguments): Promise<Answer | Response> {
  const scope = scopeOf(context);
  const {
    services: { productList, productEditing },
    actor,
    t,
  } = scope;
  const fields = await readFields(request);
  const {
    intent,
    name = '',
    category = '',
    status,
    addCategory,
    removeCategory,
    specification,
    value = '',
  } = Object.fromEntries(fields);
  if (intent === 'create') {
    const created = await productEditing.create(actor, { name, category, slug: fields.get('slug') ?? '' });
    return created.ok
      ? redirect(editorAddress(scope.visit, 'products', 'edit', created.value))
      : catalogueRefusal(scope, created.error);
  }
  const slugs = fields.getAll('product');
  const versions = fields.getAll('version');
  const outcome =
    intent === 'remove'
      ? await productList.remove(
          actor,
          slugs.map((slug, at) => ({ slug, version: versions[at] ?? '' })),
        )
      : await productList.change(actor, slugs, {
          addCategory,
          removeCategory,
          status: PRODUCT_STATUSES.find((known) => known === status),
          specification: specification ? { id: specification, value } : undefined,
        });
  return outcome.ok
    ? done(t(intent === 'remove' ? 'staff.office.removed' : 'staff.office.saved'))
    : catalogueRefusal(scope, outcome.error);
}
