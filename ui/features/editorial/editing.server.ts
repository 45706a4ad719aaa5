import type { Localized } from '~/domain/shared/language';
import type { RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { hygraphUrlOf } from '~/ui/staff/access.server';
import type { FormSetting } from './fields/form-setting';
import { loadListed } from './fields/listed.server';
import { languageNamesFor } from './names.server';

/** What a screen gets in place of its data where another system owns the content. */
export interface Elsewhere {
  readonly isElsewhere: true;
  readonly url?: string;
}

export function elsewhere(args: RequestArguments, pageId?: string): Elsewhere {
  return { isElsewhere: true, url: hygraphUrlOf(args, pageId) };
}

export interface FormNames extends Pick<FormSetting, 'listed' | 'fallbackLanguage'> {
  readonly languageNames: Localized<string>;
}

export async function loadFormNames({ context }: RequestArguments): Promise<FormNames> {
  const scope = scopeOf(context);
  const { fallbackLanguage } = scope.services;
  return { fallbackLanguage, listed: await loadListed(scope), languageNames: languageNamesFor(scope.visit) };
}
