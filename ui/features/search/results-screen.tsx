import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LONGEST_QUERY } from '~/domain/search/search-api';
import type { ResultType } from '~/domain/search/search-index';
import { FlashMessage } from '~/ui/kit/flash-message';
import { Island } from '~/ui/kit/island';
import { Link } from '~/ui/kit/link';
import { PageHeader } from '~/ui/kit/page-header';
import { Pagination } from '~/ui/kit/pagination';
import { Picture } from '~/ui/kit/picture';
import { EmptyState } from '~/ui/kit/status';
import { Tabs } from '~/ui/kit/tabs';
import { useFormat } from '~/ui/kit/use-format';
import { writtenIn } from '~/ui/kit/written-in';
import type { ResultsPage, SearchResult } from './load-results.server';
import { Marked } from './marked';
import SearchBox from './search-box.island';
import { TypeIcon } from './type-icon';
import { useSearchPath } from './use-search-path';
import './results-screen.css';

export function ResultsScreen({ page: { query, type, results } }: { readonly page: ResultsPage }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="container page">
      <PageHeader title={t('search.title')} />
      <div className="stack search-results">
        <Island of={SearchBox} props={{ label: t('search.title'), initialQuery: query }} />
        {!results && <FlashMessage type="error">{t('search.tooLong', { most: LONGEST_QUERY })}</FlashMessage>}
        {results && query === '' && <p className="muted">{t('search.hint')}</p>}
        {results && query !== '' && <Results query={query} type={type} results={results} />}
      </div>
    </div>
  );
}

function Results({
  query,
  type,
  results,
}: Pick<ResultsPage, 'type'> & Required<Pick<ResultsPage, 'query' | 'results'>>): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const searchPath = useSearchPath();
  const { items, counts, total, page, pageCount, areSimilar } = results;
  const all = counts.reduce((sum, { count }) => sum + count, 0);
  const choices: { readonly type?: ResultType; readonly count: number }[] = [{ count: all }, ...counts];
  const tabs = choices.map((choice) => ({
    to: `${searchPath}?${new URLSearchParams({ q: query, ...(choice.type && { type: choice.type }) }).toString()}`,
    label: `${t(`search.types.${choice.type ?? 'all'}`)} (${format.number(choice.count)})`,
    isCurrent: choice.type === type,
  }));

  return (
    <>
      {all > 0 && <Tabs label={t('search.filter')} tabs={tabs} />}
      <div role="status">
        {total === 0 ? (
          <EmptyState icon={<SearchX />} title={t('search.nothing', { query })} text={t('search.advice')} />
        ) : areSimilar ? (
          <p>{t('search.similar', { query })}</p>
        ) : (
          <p className="muted small">{t('search.found', { count: total, number: format.number(total), query })}</p>
        )}
      </div>
      {total > 0 && (
        <ol className="search-results__list">
          {items.map((result) => (
            <Result key={result.to} result={result} />
          ))}
        </ol>
      )}
      <Pagination page={page} pageCount={pageCount} />
    </>
  );
}

function Result({
  result: { to, type, title, excerpt, trail, language, image },
}: {
  readonly result: SearchResult;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <li className="search-result">
      <span className="search-thumbnail">
        {image ? <Picture image={{ ...image, alt: '' }} preset="lightboxThumb" /> : <TypeIcon type={type} />}
      </span>
      <div>
        <p className="search-result__trail">{[t(`search.type.${type}`), ...trail.slice(-1)].join(' · ')}</p>
        <h2 {...writtenIn(language)}>
          <Link to={to}>
            <Marked text={title} />
          </Link>
        </h2>
        <p className="muted small" {...writtenIn(language)}>
          <Marked text={excerpt} />
        </p>
      </div>
    </li>
  );
}
