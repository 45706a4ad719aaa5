import { use, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { BrokenLink } from '~/domain/editorial/link-check';
import type { Consequences } from '~/domain/editorial/review';
import { FlashMessage } from '~/ui/kit/flash-message';
import { useFormat } from '~/ui/kit/use-format';
import { FormSettingContext } from '../fields/form-setting';
import { useNames } from '../fields/use-names';
import './publishing.css';

const MOST_LISTED = 8;

interface ListNoticeProps {
  readonly type?: 'info' | 'warning';
  readonly heading: string;
  readonly items: readonly string[];
}

export function ListNotice({ type = 'warning', heading, items }: ListNoticeProps): ReactNode {
  if (items.length === 0) return null;
  return (
    <FlashMessage type={type}>
      {heading}
      <ul className="publishing__list">
        {items.slice(0, MOST_LISTED).map((item, index) => (
          <li key={index}>{item}</li>
        ))}
        {items.length > MOST_LISTED && <li>+{items.length - MOST_LISTED}</li>}
      </ul>
    </FlashMessage>
  );
}

export function BrokenLinks({ links }: { readonly links: readonly BrokenLink[] }): ReactNode {
  const { t } = useTranslation();
  // Only the page editor may ask for the titles of drafts.
  const [nameOf, isInEditor] = [useNames(), use(FormSettingContext) !== undefined];
  const items = links.map(({ kind, target }) =>
    t(`editor.broken.${kind}`, { target: kind === 'page' && isInEditor ? nameOf(kind, target) : target }),
  );
  return <ListNotice heading={t('editor.broken.title')} items={items} />;
}

export function ConsequenceNotices({ consequences }: { readonly consequences: Consequences }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { embargoedUntil } = consequences;
  return (
    <>
      {consequences.opensPage && <FlashMessage type="warning">{t('editor.review.opensPage')}</FlashMessage>}
      {embargoedUntil && (
        <FlashMessage>{t('editor.review.embargo', { time: format.dateTime(embargoedUntil) })}</FlashMessage>
      )}
      <BrokenLinks links={consequences.brokenLinks} />
      {consequences.lacksParent && <FlashMessage type="warning">{t('editor.review.lacksParent')}</FlashMessage>}
      <ListNotice heading={t('editor.review.hiddenPages')} items={consequences.hiddenPages} />
      <ListNotice heading={t('editor.review.linkingPages')} items={consequences.linkingPages} />
      {consequences.changesSharedFacts && <FlashMessage>{t('editor.review.sharedFacts')}</FlashMessage>}
      <ListNotice type="info" heading={t('editor.review.redirects')} items={consequences.redirects} />
    </>
  );
}
