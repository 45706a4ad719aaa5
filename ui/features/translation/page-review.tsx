import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PageImport, ReviewedSegment } from '~/domain/translation/plan-import';
import { ButtonLink } from '~/ui/kit/button';
import { FlashMessage } from '~/ui/kit/flash-message';
import { Badge } from '~/ui/kit/status';
import { Table } from '~/ui/kit/table';
import { writtenIn } from '~/ui/kit/written-in';
import { useDraftAddress } from './use-draft-address';
import './page-review.css';

interface PageReviewProps {
  readonly page: PageImport;
  readonly languageName?: string;
  readonly isDone: boolean;
}

/** What an import does to one language of a page, with the segments that need a look first. */
export function PageReview({ page, languageName, isDone }: PageReviewProps): ReactNode {
  const { t } = useTranslation();
  const draftAddress = useDraftAddress();
  const heading = `${page.title} · ${languageName}`;
  const isComplete = page.state === 'Translated';
  const segments = page.segments.toSorted((a, b) => Number(b.flags.length > 0) - Number(a.flags.length > 0));

  return (
    <section className="stack page-review">
      <div className="cluster">
        <h2>{heading}</h2>
        <Badge tone={isComplete ? 'success' : 'warning'}>
          {t(isComplete ? 'translation.import.complete' : 'translation.import.incomplete')}
        </Badge>
        {isDone && (
          <ButtonLink to={draftAddress(page.pageId, page.language)} variant="secondary" small>
            {t('translation.import.openDraft')}
          </ButtonLink>
        )}
      </div>
      {page.dropped.length > 0 && (
        <FlashMessage type="warning">
          {t('translation.import.dropped')}
          <ul {...writtenIn(page.language)}>
            {page.dropped.map((passage, index) => (
              <li key={index}>{passage}</li>
            ))}
          </ul>
        </FlashMessage>
      )}
      <Table label={heading} stacked>
        <thead>
          <tr>
            <th scope="col">{t('translation.import.source')}</th>
            <th scope="col">{languageName}</th>
            <th scope="col">{t('translation.import.result')}</th>
          </tr>
        </thead>
        <tbody>
          {segments.map((segment) => (
            <tr key={segment.id}>
              <td className="muted">{segment.source}</td>
              <td {...writtenIn(page.language)}>{segment.target}</td>
              <td>
                <Outcome segment={segment} />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </section>
  );
}

function Outcome({ segment: { outcome, flags } }: { readonly segment: ReviewedSegment }): ReactNode {
  const { t } = useTranslation();
  return (
    <span className="cluster">
      {t(`translation.outcomes.${outcome}`)}
      {flags.map((flag) => (
        <Badge key={flag} tone={outcome === 'skipped' ? 'danger' : 'warning'}>
          {t(`translation.flags.${flag}`)}
        </Badge>
      ))}
    </span>
  );
}
