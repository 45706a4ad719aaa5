import type { DocumentList, Pass } from '~/domain/documents/records';
import { inListOrder } from '~/domain/shared/language';
import { languageName } from '~/domain/shared/language-name';
import { offeredLanguages } from '~/domain/sites/network';
import type { RequestScope } from '~/ui/http/request.server';
import type { Option } from '~/ui/kit/fields';
import { bundleAddress } from './addresses';

export interface ShownDocuments extends DocumentList {
  readonly code?: string;
  readonly bundleAt: string;
  /** The reader's first, each named in itself. */
  readonly languages: readonly Option[];
}

export async function shownDocuments(
  { services, visit }: RequestScope,
  pass: Pass,
  code?: string,
): Promise<ShownDocuments> {
  const list = await services.records.list(pass, visit.locale);
  const others = inListOrder([...offeredLanguages(visit.network), ...list.documents.map(({ language }) => language)]);
  return {
    ...list,
    code,
    bundleAt: bundleAddress(code ?? pass.plate),
    languages: [...new Set([visit.locale.language, ...others])].map((value) => ({
      value,
      label: languageName(value, value),
    })),
  };
}
