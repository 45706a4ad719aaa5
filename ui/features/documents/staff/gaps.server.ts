import type { OwnedGap } from '~/domain/documents/document-office';
import { fold } from '~/domain/shared/fold';
import { languageName } from '~/domain/shared/language-name';
import { LIST_PAGE_SIZE, searchOf } from '~/domain/shared/list-query';
import { pageOf, type Paged } from '~/domain/shared/paging';
import type { RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { orRefuse } from '~/ui/staff/access.server';

export interface ShownGap extends OwnedGap {
  readonly languageNames: readonly string[];
}

export interface GapsPage {
  readonly list: Paged<ShownGap>;
  readonly text: string;
}

export async function loadGaps({ context, url }: RequestArguments): Promise<GapsPage> {
  const { services, actor, visit } = scopeOf(context);
  const { text, page } = searchOf(url.searchParams);
  const gaps = orRefuse(await services.documentOffice.gaps(actor)).filter(({ machine, organizationName }) =>
    fold(`${machine.model} ${machine.serialNumber} ${organizationName}`).includes(fold(text)),
  );
  const list = pageOf(gaps, page, LIST_PAGE_SIZE);
  const items = list.items.map((gap) => ({
    ...gap,
    languageNames: gap.languages.map((one) => languageName(one, visit.locale.language)),
  }));
  return { text, list: { ...list, items } };
}
