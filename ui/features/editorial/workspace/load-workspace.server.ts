import { may, worksOn } from '~/domain/access/actor';
import type { Stage } from '~/domain/content/pages/page';
import type { WorkspaceView } from '~/domain/editorial/workspace';
import type { Localized } from '~/domain/shared/language';
import { ALL_COUNTRIES } from '~/domain/sites/country';
import { loadTranslationPanel, type TranslationPanel } from '~/ui/features/translation/page-panel.server';
import type { RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import type { Option } from '~/ui/kit/fields';
import { hygraphUrlOf } from '~/ui/staff/access.server';
import { countryNamesFor, languageNamesFor } from '../names.server';

export interface Workspace extends Omit<WorkspaceView, 'locales'> {
  readonly stage: Stage;
  readonly options: Readonly<Record<'sites' | 'languages' | 'countries', readonly Option[]>>;
  readonly languageNames: Localized<string>;
  readonly ownOrigins: readonly string[];
  readonly hygraphUrl?: string;
  readonly translation?: TranslationPanel;
}

export async function loadWorkspace(args: RequestArguments): Promise<Workspace> {
  const { services, visit, actor, t } = scopeOf(args.context);
  const asked = Object.fromEntries(args.url.searchParams);
  const stage = asked['stage'] === 'DRAFT' ? 'DRAFT' : 'PUBLISHED';
  const { site: siteId, page: pageId, address, language, country } = asked;
  const { locales, ...view } = await services.openWorkspace(
    { stage, siteId, pageId, address, language, country },
    visit,
  );

  const languageNames = languageNamesFor(visit);
  const countryNames = { ...countryNamesFor(visit), [ALL_COUNTRIES]: t('picker.international') };
  const inThisLanguage = locales.filter((locale) => locale.language === view.locale.language);
  return {
    ...view,
    stage,
    languageNames,
    options: {
      sites: visit.network.sites
        .filter(({ id }) => worksOn(actor, id))
        .map(({ id, name }) => ({ value: id, label: name })),
      languages: optionsOf(
        locales.map((locale) => locale.language),
        languageNames,
      ),
      countries: optionsOf(
        inThisLanguage.map((locale) => locale.country),
        countryNames,
      ),
    },
    ownOrigins: visit.network.origins,
    hygraphUrl: hygraphUrlOf(args, view.page?.id),
    translation: view.page && may(actor, 'translate') ? await loadTranslationPanel(args, view.page.id) : undefined,
  };
}

function optionsOf(values: readonly string[], names: Readonly<Record<string, string | undefined>>): Option[] {
  return [...new Set(values)].map((value) => ({ value, label: names[value] ?? value }));
}
