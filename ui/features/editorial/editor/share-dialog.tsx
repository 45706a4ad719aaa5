import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LINK_DAYS } from '~/domain/editorial/reviews/draft-links';
import { Button } from '~/ui/kit/button';
import { CopyButton } from '~/ui/kit/copy-button';
import { SelectField, TextField } from '~/ui/kit/fields';
import { useFormat } from '~/ui/kit/use-format';
import { useAnswer } from '~/ui/staff/use-answer';
import { focusFirst } from '../api/focus-first';
import { TaskDialog } from '../api/task-dialog';
import { useAttempt, useCall } from '../api/use-call';
import type { PageDialogProps } from './request-dialogs';

export function ShareDialog({ page: { pageId, language }, languageNames, onClose }: PageDialogProps): ReactNode {
  const { t } = useTranslation();
  const [call, format, { attempt, note }] = [useCall(), useFormat(), useAttempt()];
  const [{ address, round }, setLast] = useState({ address: '', round: 0 });
  const links = useAnswer(String(round), () => call('links', { pageId }));

  return (
    <TaskDialog
      title={t('staff.pages.share.title')}
      submitLabel={t('staff.pages.share.create')}
      run={({ reviewer = '', days }) =>
        call('share', { pageId, language, reviewer, days: LINK_DAYS.find((one) => String(one) === days) ?? 1 })
      }
      onDone={(created) => setLast({ address: created, round: round + 1 })}
      onClose={onClose}
    >
      <p className="small">{t('staff.pages.share.text')}</p>
      <div className="field-row">
        <TextField
          ref={focusFirst}
          name="reviewer"
          required
          autoComplete="off"
          label={t('staff.pages.share.reviewer')}
        />
        <SelectField
          name="days"
          defaultValue="7"
          label={t('staff.pages.share.lasts')}
          options={LINK_DAYS.map((count) => ({ value: String(count), label: t('staff.pages.share.days', { count }) }))}
        />
      </div>
      {address && (
        <div className="field">
          <TextField
            name="address"
            readOnly
            dir="ltr"
            value={address}
            label={t('staff.pages.share.link')}
            hint={t('staff.pages.share.once')}
          />
          <p>
            <CopyButton small text={address} />
          </p>
        </div>
      )}
      <ul className="page-editor__links">
        {links?.ok &&
          links.value.map(({ id, reviewer, language: shared, expiresAt }) => (
            <li key={id}>
              {t('staff.pages.share.entry', {
                reviewer,
                language: languageNames[shared] ?? shared,
                time: format.dateTime(expiresAt),
              })}
              <Button
                small
                variant="quiet"
                onClick={() =>
                  attempt(call('withdraw', { pageId, id }), () => setLast({ address: '', round: round + 1 }))
                }
              >
                {t('staff.pages.share.withdraw')}
              </Button>
            </li>
          ))}
      </ul>
      {note}
    </TaskDialog>
  );
}
