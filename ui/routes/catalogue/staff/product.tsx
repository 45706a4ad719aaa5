import type { ReactNode } from 'react';
import { ProductEditorScreen } from '~/ui/features/catalogue/staff/editor/product-editor-screen';
import { loadProductEditor, type ProductEditorPage } from '~/ui/features/catalogue/staff/product-editor.server';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/product';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-products')];

export async function loader(args: Route.LoaderArgs): Promise<ProductEditorPage> {
  return loadProductEditor(args, args.params.slug);
}

export default function ProductEditorRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <ProductEditorScreen key={loaderData.item.slug} {...loaderData} />;
}
