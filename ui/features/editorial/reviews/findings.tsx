import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Findings } from '~/domain/editorial/reviews/findings';
import { fileNameOf } from '~/domain/media/media-items';
import { languagesOf, type Language, type Localized } from '~/domain/shared/language';
import { ListNotice } from '../publishing/notices';
import { Differences } from './differences';

interface FindingsProps {
  readonly findings: Findings;
  readonly languageNames: Localized<string>;
}

export function FindingsNotices({ findings, languageNames }: FindingsProps): ReactNode {
  const { t } = useTranslation();
  const { differences, undescribed, outdated, unfinished } = findings;
  const nameOf = (language: Language): string => languageNames[language] ?? language;
  const pictures = languagesOf(undescribed).flatMap((language) =>
    (undescribed[language] ?? []).map((url) => `${fileNameOf(url)} (${nameOf(language)})`),
  );
  return (
    <>
      <ListNotice heading={t('staff.reviews.unfinished')} items={unfinished.map(nameOf)} />
      <ListNotice heading={t('staff.reviews.undescribed')} items={pictures} />
      <ListNotice type="info" heading={t('staff.reviews.outdated')} items={outdated.map(nameOf)} />
      {languagesOf(differences).map((language, index) => (
        <details key={language} className="fold" open={index === 0}>
          <summary>{t('staff.reviews.changes', { language: nameOf(language) })}</summary>
          <Differences differences={differences[language] ?? []} />
        </details>
      ))}
    </>
  );
}
