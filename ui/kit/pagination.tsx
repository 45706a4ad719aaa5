import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { Link } from './link';
import './navigation.css';

interface PaginationProps {
  readonly page: number;
  readonly pageCount: number;
}

/** Keeps the rest of the query, and sets `page`. */
export function Pagination({ page, pageCount }: PaginationProps): ReactNode {
  const { t } = useTranslation();
  const { pathname, search } = useLocation();
  if (pageCount < 2) return null;

  const addressOf = (number: number): string => {
    const query = new URLSearchParams(search);
    if (number === 1) query.delete('page');
    else query.set('page', String(number));
    return query.size === 0 ? pathname : `${pathname}?${query.toString()}`;
  };
  const shown = [...new Set([1, page - 1, page, page + 1, pageCount])].filter(
    (number) => number >= 1 && number <= pageCount,
  );

  return (
    <nav className="pagination no-print" aria-label={t('common.pagination')}>
      {page > 1 && (
        <Link to={addressOf(page - 1)} rel="prev" aria-label={t('common.previous')}>
          <ChevronLeft size={20} />
        </Link>
      )}
      {shown.map((number, index) => (
        <Link
          key={number}
          to={addressOf(number)}
          aria-current={number === page ? 'page' : undefined}
          aria-label={t('common.page', { number })}
          data-after-gap={number - (shown[index - 1] ?? 0) > 1 ? '' : undefined}
        >
          {number}
        </Link>
      ))}
      {page < pageCount && (
        <Link to={addressOf(page + 1)} rel="next" aria-label={t('common.next')}>
          <ChevronRight size={20} />
        </Link>
      )}
    </nav>
  );
}
