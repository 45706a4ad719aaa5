import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Outcome } from '~/domain/editorial/review';
import type { Localized } from '~/domain/shared/language';
import { useFormat } from '~/ui/kit/use-format';
import { writtenIn } from '~/ui/kit/written-in';
import './publishing.css';

interface OutcomesProps {
  readonly outcomes: readonly Outcome[];
  readonly languageNames: Localized<string>;
}

export function Outcomes({ outcomes, languageNames }: OutcomesProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  if (outcomes.length === 0) return null;
  return (
    <>
      <p>{t('editor.review.outcome')}</p>
      <dl className="publishing__outcomes">
        {outcomes.map(({ language, shown, showsBuiltInPage, replacedAt }) => (
          <div key={language}>
            <dt>{languageNames[language] ?? language}</dt>
            <dd>
              {showsBuiltInPage ? (
                t('editor.review.builtInPage')
              ) : (
                <strong {...writtenIn(shown?.language)}>{shown?.title ?? t('error.notFound.title')}</strong>
              )}
              {shown && shown.language !== language && (
                <span className="muted">
                  {t('editor.review.fallback', { language: languageNames[shown.language] ?? shown.language })}
                </span>
              )}
              {replacedAt && (
                <span className="muted">{t('editor.review.replacedAt', { time: format.dateTime(replacedAt) })}</span>
              )}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
