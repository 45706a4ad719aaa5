import type { ReactNode } from 'react';
import { BasketBar } from '~/ui/features/catalogue/basket-bar';
import { ClassificationScreen } from '~/ui/features/catalogue/classification-screen';
import { loadCataloguePage, type LoadedCataloguePage } from '~/ui/features/catalogue/load-catalogue.server';
import { ProductScreen } from '~/ui/features/catalogue/product-screen';
import { mainSiteOnly } from '~/ui/http/refusals.server';
import type { Route } from './+types/catalogue-page';

export const middleware: Route.MiddlewareFunction[] = [mainSiteOnly];

export async function loader(args: Route.LoaderArgs): Promise<LoadedCataloguePage> {
  return loadCataloguePage(args);
}

export default function CataloguePage({ loaderData: { page, stories, notice } }: Route.ComponentProps): ReactNode {
  return (
    <>
      {page.type === 'product' ? (
        <ProductScreen page={page} stories={stories} notice={notice} />
      ) : (
        <ClassificationScreen page={page} notice={notice} />
      )}
      <BasketBar />
    </>
  );
}
