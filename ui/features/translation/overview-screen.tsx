import { Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFetcher } from 'react-router';
import { PageTitle } from '~/ui/frame/frame-head';
import { ButtonLink } from '~/ui/kit/button';
import { FlashMessage } from '~/ui/kit/flash-message';
import { Link } from '~/ui/kit/link';
import { PageHeader } from '~/ui/kit/page-header';
import { EmptyState } from '~/ui/kit/status';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import { ExportFields } from './export-fields';
import { OverviewTable } from './overview-table';
import type { Overview } from './overview.server';
import { RoundButtons } from './round-buttons';
import { StatusIcon } from './status';
import './overview-screen.css';

export function OverviewScreen({ overview }: { readonly overview: Overview }): ReactNode {
  const { t } = useTranslation();
  if (!overview.isReadOnly) return <Rounds overview={overview} />;
  return (
    <div className="container page">
      <PageTitle title={t('translation.title')} />
      <PageHeader title={t('translation.title')} compact />
      <FlashMessage>{t('editor.readOnly')}</FlashMessage>
    </div>
  );
}

function Rounds({ overview }: { readonly overview: Overview }): ReactNode {
  const { t } = useTranslation();
  const fetcher = useFetcher();
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const address = `${useEditorAddress()}/translations`;
  const { pages, counts, languages, names } = overview;
  const shown = pages.map(({ pageId }) => pageId);
  const chosen = shown.filter((pageId) => ticked.includes(pageId));

  return (
    <div className="container page translation-overview">
      <PageTitle title={t('translation.title')} />
      <PageHeader title={t('translation.title')} compact>
        <ButtonLink to={`${address}/import`} variant="secondary" small>
          <Upload />
          {t('translation.import.title')}
        </ButtonLink>
      </PageHeader>

      <nav className="translation-overview__counts" aria-label={t('translation.overview.filter')}>
        {counts.map(({ status, count }) => (
          <Link
            key={status}
            to={status === overview.status ? address : `${address}?status=${status}`}
            aria-current={status === overview.status || undefined}
          >
            <strong className="figures">{count}</strong>
            <span>
              <StatusIcon status={status} />
              {t(`translation.statuses.${status}`)}
            </span>
          </Link>
        ))}
      </nav>

      {pages.length === 0 ? (
        <EmptyState title={t('translation.overview.empty')}>
          {overview.status && <Link to={address}>{t('translation.overview.showAll')}</Link>}
        </EmptyState>
      ) : (
        <fetcher.Form method="post" className="translation-overview__work">
          <section className="box stack">
            <h2>{t('translation.overview.send')}</h2>
            <p className="muted small" aria-live="polite">
              {chosen.length > 0
                ? t('translation.overview.chosen', { number: chosen.length })
                : t('translation.overview.noneChosen')}
            </p>
            <ExportFields languages={languages} names={names} />
            <RoundButtons sending={fetcher.formData} hasPages={chosen.length > 0} />
          </section>
          <OverviewTable overview={overview} chosen={chosen} onChoose={setTicked} />
        </fetcher.Form>
      )}
    </div>
  );
}
