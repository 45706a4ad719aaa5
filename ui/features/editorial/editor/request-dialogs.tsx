import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { reaches } from '~/domain/access/actor';
import type { OpenPage } from '~/domain/editorial/drafts/open-page';
import { languagesOf, type Language, type Localized } from '~/domain/shared/language';
import { fail } from '~/domain/shared/result';
import { CheckboxField, TextArea } from '~/ui/kit/fields';
import { useActor } from '~/ui/staff/use-actor';
import { useAnswer } from '~/ui/staff/use-answer';
import { TaskDialog } from '../api/task-dialog';
import { useCall } from '../api/use-call';
import { BrokenLinks } from '../publishing/notices';
import { FindingsNotices } from '../reviews/findings';

export interface PageDialogProps {
  readonly page: OpenPage;
  readonly languageNames: Localized<string>;
  readonly onClose: () => void;
  /** With what to tell the editor. */
  readonly onDone: (text: string) => void;
}

export function AskDialog({ page, languageNames, onClose, onDone }: PageDialogProps): ReactNode {
  const { t } = useTranslation();
  const [call, actor, { pageId }] = [useCall(), useActor(), page];
  const pending = page.statuses
    .filter(({ state, language }) => state !== 'published' && reaches(actor, page.siteId, [language]))
    .map(({ language }) => language);
  const [languages, setLanguages] = useState<Language[]>(pending.filter((one) => one === page.language));
  const found = useAnswer(languages.join(), async () =>
    languages.length > 0 ? call('inspect', { pageId, languages }) : undefined,
  );

  return (
    <TaskDialog
      title={t('staff.reviews.ask')}
      submitLabel={t('staff.reviews.send')}
      run={async ({ comment = '' }) =>
        languages.length > 0 ? call('ask', { pageId, languages, comment }) : fail('nothing-to-do')
      }
      onDone={(names) =>
        onDone(names.length > 0 ? t('staff.reviews.asked', { names: names.join(', ') }) : t('staff.reviews.nobodyTold'))
      }
      onClose={onClose}
    >
      <fieldset className="cluster" aria-label={t('editor.publishing.languages')}>
        {pending.length === 0 && t('staff.pages.refusals.nothing-to-do')}
        {pending.map((language) => (
          <CheckboxField
            key={language}
            name="language"
            label={languageNames[language] ?? language}
            checked={languages.includes(language)}
            onChange={({ target }) =>
              setLanguages(pending.filter((one) => (one === language ? target.checked : languages.includes(one))))
            }
          />
        ))}
      </fieldset>
      <TextArea name="comment" rows={2} optional label={t('staff.reviews.comment')} />
      {found?.ok && (
        <>
          <BrokenLinks links={found.value.brokenLinks} />
          <FindingsNotices findings={found.value} languageNames={languageNames} />
        </>
      )}
    </TaskDialog>
  );
}

export function SendBackDialog({ page: { pageId, siteId, requests }, onClose, onDone }: PageDialogProps): ReactNode {
  const { t } = useTranslation();
  const [call, actor] = [useCall(), useActor()];
  const languages = languagesOf(requests).filter((language) => reaches(actor, siteId, [language]));
  return (
    <TaskDialog
      title={t('staff.reviews.sendBack')}
      submitLabel={t('staff.reviews.sendBack')}
      run={({ comment = '' }) => call('sendBack', { pageId, languages, comment })}
      onDone={() => onDone(t('staff.reviews.sentBack'))}
      onClose={onClose}
    >
      <TextArea name="comment" required label={t('staff.reviews.comment')} />
    </TaskDialog>
  );
}
