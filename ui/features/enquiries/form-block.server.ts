import { countryOptions, type CountryOption } from '~/domain/sites/world-countries';
import type { ShownBlock } from '~/ui/blocks/page-body';
import { scopeOf } from '~/ui/http/request.server';
import type { PageArguments } from '../content/load-page.server';

export type FormBlockData = { readonly countries: readonly CountryOption[] } | undefined;

/** The list of countries goes only to a page that asks for one. */
export async function loadFormBlocks(args: PageArguments, blocks: readonly ShownBlock[]): Promise<FormBlockData> {
  const asksForCountry = blocks.some((block) => block.type === 'form' && block.form !== 'subscribe');
  return asksForCountry ? { countries: countryOptions(scopeOf(args.context).visit.locale.language) } : undefined;
}
