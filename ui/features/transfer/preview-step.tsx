import { Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '~/ui/kit/button';
import { FlashMessage } from '~/ui/kit/flash-message';
import { OfficeSection } from '~/ui/staff/office-section';
import type { StepProps } from './import-parts';
export function PreviewStep({ run, send, isBusy }: StepProps): ReactNode {
  const { t } = useTranslation();
  const [published, setPublished] = useState(run.choices.published ?? []);
  const { refused = 0, added = 0, changed = 0, removed = 0, unchanged = 0 } = run.counts;
  const canApply = refused === 0 && added + changed + removed > 0;
  const decide = (heading: string, isPublic: boolean): void =>
    setPublished([...published.filter((other) => other !== heading), ...(isPublic ? [heading] : [])]);

  return (
    <>
      {refused > 0 ? (
        <FlashMessage type="error">{t('staff.imports.hasRefused', { count: refused })}</FlashMessage>
      ) : (
        <FlashMessage>
          {t(canApply ? 'staff.imports.summary' : 'staff.imports.noChange', {
            added,
            changed: changed + removed,
            unchanged,
          })}
        </FlashMessage>
      )}
      {run.newSpecifications.length > 0 && (
        <OfficeSection title={t('staff.imports.newSpecifications')}>
          <p className="muted">{t('staff.imports.newSpecificationsHint')}</p>
          <ul className="office-rows">
            {run.newSpecifications.map((heading) => (
              <li key={heading}>
                <span className="office-text">{heading}</span>
                <div className="cluster office-choices" role="radiogroup" aria-label={heading}>
                  {[false, true].map((isPublic) => (
                    <label key={String(isPublic)} className="choice">
                      <input
                        type="radio"
                        name={heading}
                        checked={published.includes(heading) === isPublic}
                        onChange={() => decide(heading, isPublic)}
                      />
                      <span>{t(isPublic ? 'staff.imports.public' : 'staff.imports.internal')}</span>
                    </label>
                  ))}
                </div>
              </li>
            ))}
          </ul>
        </OfficeSection>
      )}
      <div className="cluster">
        {canApply && (
          <Button busy={isBusy} onClick={() => send({ intent: 'apply', published })}>
            {t('staff.imports.apply')}
          </Button>
        )}
        <Button variant="secondary" onClick={() => send({ intent: 'remap' })}>
          {t('staff.imports.remap')}
        </Button>
        {refused > 0 && (
          <Button variant="secondary" onClick={() => send({ intent: 'skipRefused' })}>
            {t('staff.imports.skipRefused')}
          </Button>
        )}
      </div>
    </>
  );
}

export function UndoStep({ run: { state, counts }, send, isBusy }: StepProps): ReactNode {
  const { t } = useTranslation();
  const { added = 0, changed = 0, removed = 0, edited = 0 } = counts;
  if (state === 'undone') {
    return (
      <FlashMessage type="success">
        {edited > 0 ? t('staff.imports.undoneBut', { count: edited }) : t('staff.imports.undone')}
      </FlashMessage>
    );
  }
  if (state === 'applied') {
    return (
      <>
        <FlashMessage type="success">{t('staff.imports.applied', { added, changed: changed + removed })}</FlashMessage>
        <div className="cluster">
          <Button variant="secondary" busy={isBusy} onClick={() => send({ intent: 'reviewUndo' })}>
            <Undo2 /> {t('staff.imports.undo')}
          </Button>
        </div>
      </>
    );
  }
  return (
    <>
      <FlashMessage type={edited > 0 ? 'warning' : 'info'}>
        {edited > 0 ? t('staff.imports.editedSince', { count: edited }) : t('staff.imports.noneEdited')}
      </FlashMessage>
      <div className="cluster">
        <Button busy={isBusy} onClick={() => send({ intent: 'undo', discardsEdits: false })}>
          {t(edited > 0 ? 'staff.imports.undoOthers' : 'staff.imports.undoNow')}
        </Button>
        {edited > 0 && (
          <Button variant="danger" onClick={() => send({ intent: 'undo', discardsEdits: true })}>
            {t('staff.imports.undoAll')}
          </Button>
        )}
        <Button variant="secondary" onClick={() => send({ intent: 'keep' })}>
          {t('common.cancel')}
        </Button>
      </div>
    </>
  );
}
