import type { MeasurementSystem } from '~/domain/sites/country';
import type { RequestScope } from '~/ui/http/request.server';

export interface CatalogueShellData {
  readonly basketKey: string;
  readonly locale: { readonly urlCode: string; readonly measurementSystem: MeasurementSystem };
}

export function catalogueShellData({ services, visit }: RequestScope): CatalogueShellData {
  const { urlCode, measurementSystem } = visit.locale;
  return { basketKey: services.basketKey, locale: { urlCode, measurementSystem } };
}
