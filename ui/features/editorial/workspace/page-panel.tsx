import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { may } from '~/domain/access/actor';
import { PageTranslationPanel } from '~/ui/features/translation/page-panel';
import { ButtonLink } from '~/ui/kit/button';
import { useActor } from '~/ui/staff/use-actor';
import { useAddresses } from '../addresses';
import { ElsewhereNotice } from '../publishing/elsewhere-notice';
import { BrokenLinks } from '../publishing/notices';
import { PublishingPanel } from '../publishing/publishing-panel';
import { StateBadge } from '../publishing/state-badge';
import type { Workspace } from './load-workspace.server';

/** What can be done with the page in view. */
export function PagePanel({ workspace }: { readonly workspace: Workspace }): ReactNode {
  const { t } = useTranslation();
  const { page, publicUrl, locale, languageNames, hygraphUrl, translation } = workspace;
  const [addresses, mayEdit] = [useAddresses(), may(useActor(), 'edit-content')];
  return (
    <div className="workspace__panel">
      <div className="stack">
        <h1>{page?.title ?? t('editor.preview.title')}</h1>
        <a className="workspace__address" href={publicUrl} target="_blank" rel="noreferrer">
          {decodeURI(publicUrl).replace(/^https?:\/\//, '')}
        </a>
        {page?.state && <StateBadge state={page.state} />}
        {page?.publication && mayEdit && (
          <ButtonLink small variant="secondary" to={addresses.page(page.id, locale.language)}>
            {t('staff.pages.form')}
          </ButtonLink>
        )}
        {!page && <p className="muted small">{t('editor.preview.noPage')}</p>}
      </div>
      {page && (
        <section className="stack">
          <h2>{t('editor.publishing.title')}</h2>
          <BrokenLinks links={page.brokenLinks} />
          {page.publication ? (
            <PublishingPanel
              key={`${page.id} ${locale.language}`}
              pageId={page.id}
              publication={page.publication}
              languageNames={languageNames}
              previewed={locale.language}
            />
          ) : (
            <ElsewhereNotice url={hygraphUrl} />
          )}
        </section>
      )}
      {translation && <PageTranslationPanel key={page?.id} panel={translation} />}
    </div>
  );
}
