import type { PicturedMachine } from '~/domain/machines/inventory';
import { pageNumber, type Paged } from '~/domain/shared/paging';
import { portalScopeOf, type PortalPage } from '~/ui/features/identity/portal/portal-scope.server';
import type { PageArguments } from '~/ui/http/refusals.server';

export interface InventoryData extends PortalPage {
  readonly search: { readonly text: string };
  readonly machines: Paged<PicturedMachine>;
  readonly hasSeveralOwners: boolean;
}

const LONGEST_SEARCH = 200;

export async function loadInventory(args: PageArguments): Promise<InventoryData> {
  const { services, user, visit, page, t } = await portalScopeOf(args, 'assetDatabase');
  const query = args.url.searchParams;
  const text = (query.get('text') ?? '').slice(0, LONGEST_SEARCH).toWellFormed();
  const search = { text, page: pageNumber(query.get('page')), language: visit.locale.language };
  return {
    ...page(t('portalFrame.inventory')),
    search: { text },
    machines: await services.inventory.search(user, search),
    hasSeveralOwners: user.organizations.length > 1,
  };
}
