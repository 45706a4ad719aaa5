import { z } from 'zod';
import { ROOT_SLUGS } from '~/domain/catalogue/classification-tree';
import { storedItem } from '~/domain/catalogue/import/records';
import type { OpenProduct } from '~/domain/catalogue/office/product-editing';
import type { Localized } from '~/domain/shared/language';
import { LANGUAGES } from '~/domain/shared/language-codes';
import { searchOf } from '~/domain/shared/list-query';
import { fail, ok } from '~/domain/shared/result';
import { pathAt } from '~/domain/sites/addresses/address';
import { countryOptions, type CountryOption } from '~/domain/sites/world-countries';
import { readJson } from '~/ui/http/form-data.server';
import type { PageArguments, RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import type { Option } from '~/ui/kit/fields';
import { orRefuse } from '~/ui/staff/access.server';
import { resultResponse } from '~/ui/staff/api.server';
import { languageOptionsOf, type LanguageOption } from '~/ui/staff/office.server';
import { categoryOptionsOf } from './product-list.server';

export interface ProductEditorPage extends Omit<OpenProduct, 'classifications'> {
  /** By slug. */
  readonly categories: readonly Option[];
  readonly countries: readonly CountryOption[];
  readonly languages: readonly LanguageOption[];
  /** Absent for a draft. */
  readonly publicAddress?: string;
}

export interface FoundProduct {
  readonly slug: string;
  readonly name: Localized<string>;
}

const productRequest = z.union([
  z.object({ base: storedItem, item: storedItem }),
  z.object({ item: storedItem, previewIn: z.enum(LANGUAGES) }),
]);

export async function loadProductEditor({ context }: RequestArguments, slug: string): Promise<ProductEditorPage> {
  const scope = scopeOf(context);
  const { classifications, ...opened } = orRefuse(await scope.services.productEditing.open(scope.actor, slug));
  const { kind, status } = opened.item;
  return {
    ...opened,
    categories: categoryOptionsOf(classifications, scope).map(({ value, label }) => ({
      label,
      value: value.slice(kind.length + 1),
    })),
    countries: countryOptions(scope.visit.locale.language),
    languages: languageOptionsOf(scope),
    publicAddress: status === 'draft' ? undefined : pathAt(scope.visit, [ROOT_SLUGS[kind], slug]),
  };
}

export async function findProducts({ context, url: { searchParams } }: RequestArguments): Promise<Response> {
  const { services, actor } = scopeOf(context);
  const kind = searchParams.get('kind') === 'service' ? 'service' : undefined;
  const { found } = orRefuse(
    await services.productList.search(actor, { ...searchOf(searchParams), kind, sort: 'name', isDescending: false }),
  );
  return resultResponse(ok(found.items.map(({ slug, name }): FoundProduct => ({ slug, name }))));
}

export async function saveOrPreviewProduct({ context, request }: PageArguments): Promise<Response> {
  const {
    services: { productEditing },
    actor,
    visit,
  } = scopeOf(context);
  const sent = productRequest.safeParse(await readJson(request)).data;
  if (!sent) return resultResponse(fail('invalid'));
  return resultResponse(
    'base' in sent
      ? await productEditing.save(actor, sent.base, sent.item)
      : await productEditing.preview(actor, sent.item, visit, sent.previewIn),
  );
}
