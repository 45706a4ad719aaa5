import { useMemo, type ReactNode } from 'react';
import { ProductEditorScreen } from '~/ui/features/catalogue/staff/editor/product-editor-screen';
import { loadProductEditor, type ProductEditorPage } from '~/ui/features/catalogue/staff/product-editor.server';
import { leadToListIfReadOnly } from '~/ui/features/catalogue/staff/product-list.server';
import { DocumentContext, useDocumentData } from '~/ui/frame/document-data';
import type { ShellData } from '~/ui/frame/shell-data';
import { scopeOf } from '~/ui/http/request.server';
import { shellData } from '~/ui/shell/shell-data.server';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/product';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-products'), leadToListIfReadOnly];

export async function loader(args: Route.LoaderArgs): Promise<ProductEditorPage & { readonly shell: ShellData }> {
  return { ...(await loadProductEditor(args, args.params.slug)), shell: shellData(scopeOf(args.context)) };
}

/** The preview is the public page itself, which needs the shell's data. */
export default function ProductEditorRoute({ loaderData: { shell, ...page } }: Route.ComponentProps): ReactNode {
  const known = useDocumentData();
  const withShell = useMemo(() => ({ ...known, shell }), [known, shell]);
  return (
    <DocumentContext value={withShell}>
      <ProductEditorScreen key={page.item.slug} {...page} />
    </DocumentContext>
  );
}
