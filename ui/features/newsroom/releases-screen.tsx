import { Newspaper } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import type { ReleaseFilter, ReleaseTeaser } from '~/domain/newsroom/releases';
import { withQuery } from '~/domain/sites/addresses/path';
import { PublicationDate } from '~/ui/features/content/blocks/publication-date';
import { ButtonLink } from '~/ui/kit/button';
import { ContentLink, Link } from '~/ui/kit/link';
import { Pagination } from '~/ui/kit/pagination';
import { Badge, EmptyState } from '~/ui/kit/status';
import { Tabs } from '~/ui/kit/tabs';
import { writtenIn } from '~/ui/kit/written-in';
import type { ReleasesPage } from './load-releases.server';
import { OverviewFrame } from './overview-frame';
import { releaseQuery } from './release-query';
import { SubscribeSection } from './subscribe-section';
import './releases-screen.css';

export function ReleasesScreen({ page }: { readonly page: ReleasesPage }): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const { items, filter, years, total } = page.list;
  const pathWith = (change: Partial<ReleaseFilter>): string =>
    withQuery(pathname, releaseQuery({ ...filter, ...change }));
  const yearTabs = [undefined, ...years].map((year) => ({
    to: pathWith({ year }),
    label: year ?? t('releases.allYears'),
    isCurrent: year === filter.year,
  }));

  return (
    <OverviewFrame opening={page}>
      <div className="releases__filters no-print">
        <Tabs label={t('releases.year')} tabs={yearTabs} />
        <nav className="releases__kinds" aria-label={t('releases.kind')}>
          {[false, true].map((adhocOnly) => (
            <Link
              key={String(adhocOnly)}
              to={pathWith({ adhocOnly })}
              aria-current={adhocOnly === filter.adhocOnly ? 'true' : undefined}
            >
              {adhocOnly ? t('releases.adhocOnly') : t('releases.all')}
            </Link>
          ))}
        </nav>
      </div>
      {total === 0 && (
        <EmptyState icon={<Newspaper />} title={t('releases.empty')}>
          {years.length > 0 && (
            <ButtonLink to={pathname} variant="secondary" small>
              {t('releases.all')}
            </ButtonLink>
          )}
        </EmptyState>
      )}
      {[...new Set(items.map(({ year }) => year))].map((year) => (
        <section key={year} className="releases__year">
          <h2 className="figures">{year}</h2>
          <ul className="releases__list">
            {items.map((release) => release.year === year && <Release key={release.id} release={release} />)}
          </ul>
        </section>
      ))}
      <Pagination page={page.list.page} pageCount={page.list.pageCount} />
      <SubscribeSection title={t('releases.subscribeTitle')} />
    </OverviewFrame>
  );
}

function Release({ release }: { readonly release: ReleaseTeaser }): ReactNode {
  const { t } = useTranslation();
  return (
    <li className="releases__item">
      <p className="cluster muted small">
        <PublicationDate date={release.publicationDate} />
        {release.adhoc && <Badge tone="accent">{t('releases.adhoc')}</Badge>}
      </p>
      <h3 {...writtenIn(release.language)}>
        <ContentLink link={release.link} />
      </h3>
      {release.leadText && (
        <p className="muted" {...writtenIn(release.language)}>
          {release.leadText}
        </p>
      )}
    </li>
  );
}
