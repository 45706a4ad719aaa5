import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MISSED_SEARCH_DAYS } from '~/domain/search/missed-searches';
import { FlashMessage } from '~/ui/kit/flash-message';
import { Link } from '~/ui/kit/link';
import { Badge } from '~/ui/kit/status';
import { useFormat } from '~/ui/kit/use-format';
import { OfficeSection } from '~/ui/staff/office-section';
import { StaffScreen } from '~/ui/staff/staff-screen';
import { useActor } from '~/ui/staff/use-actor';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import type { StartPage } from './start.server';

export function StartScreen({ waiting, isIncomplete, missed }: StartPage): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const root = useEditorAddress();
  return (
    <StaffScreen title={t('staff.start.greeting', { name: useActor().name })}>
      <div className="office-columns">
        <OfficeSection title={t('staff.start.waiting')}>
          {isIncomplete && <FlashMessage type="warning">{t('staff.start.incomplete')}</FlashMessage>}
          {waiting.length === 0 && !isIncomplete && <p className="muted">{t('staff.start.nothing')}</p>}
          {waiting.length > 0 && (
            <ul className="office-rows">
              {waiting.map(({ text, path, isUrgent }) => (
                <li key={path}>
                  <Link to={`${root}/${path}`}>{text}</Link>
                  {isUrgent && <Badge tone="danger">{t('staff.start.urgent')}</Badge>}
                </li>
              ))}
            </ul>
          )}
        </OfficeSection>
        {missed && (
          <OfficeSection title={t('staff.start.missed')}>
            <p className="muted">
              {t(missed.length > 0 ? 'staff.start.missedHint' : 'staff.start.noneMissed', { days: MISSED_SEARCH_DAYS })}
            </p>
            {missed.length > 0 && (
              <ol className="office-rows">
                {missed.map(({ words, language, times }) => (
                  <li key={`${language} ${words}`}>
                    <bdi className="office-text">{words}</bdi>
                    <span className="cluster muted figures">{`${language.toUpperCase()} · ${format.number(times)}×`}</span>
                  </li>
                ))}
              </ol>
            )}
          </OfficeSection>
        )}
      </div>
    </StaffScreen>
  );
}
