import { loadForm } from '~/ui/features/enquiries/load-form.server';
import type { PageArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import type { FormBlockData, ShownBlock } from './page-body';

/** A remote content source may name a form that the site does not have. */
export async function loadFormBlocks(args: PageArguments, blocks: readonly ShownBlock[]): Promise<FormBlockData> {
  const scope = scopeOf(args.context);
  const names = [...new Set(blocks.flatMap((block) => (block.type === 'form' ? [block.form] : [])))];
  const forms = await Promise.all(names.map((name) => loadForm(name, scope)));
  for (const form of names.filter((_name, at) => !forms[at])) {
    scope.services.logger.error('Skipped a form block: the site has no such form', { form });
  }
  return forms.filter((form) => form !== undefined);
}
