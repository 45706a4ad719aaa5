import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFetcher } from 'react-router';
import type { OpenImport } from '~/domain/transfer/imports/import-desk';
import { IMPORT_STEPS } from '~/domain/transfer/imports/import-run';
import { Button } from '~/ui/kit/button';
import { FlashMessage } from '~/ui/kit/flash-message';
import { Link } from '~/ui/kit/link';
import type { Reply } from '~/ui/kit/reply';
import { useFormat } from '~/ui/kit/use-format';
import { StaffScreen } from '~/ui/staff/staff-screen';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import { AT_ONCE, useFreshData } from '~/ui/staff/use-fresh-data';
import { ImportLines } from './import-lines';
import { EncodingField, useKindText, type StepProps } from './import-parts';
import { MappingStep } from './mapping-step';
import { PreviewStep, UndoStep } from './preview-step';

const LOOK_EVERY_MS = 700;

export function ImportRunScreen(page: OpenImport): ReactNode {
  const { run } = page;
  const { t } = useTranslation();
  const format = useFormat();
  const kindText = useKindText();
  const root = useEditorAddress();
  const { submit, state, data: reply } = useFetcher<Reply>();
  useFreshData(run.task && AT_ONCE, LOOK_EVERY_MS);

  const step: StepProps = {
    ...page,
    isBusy: state !== 'idle',
    send: (command) =>
      void submit(JSON.stringify({ version: run.version, command }), { method: 'post', encType: 'application/json' }),
  };
  const canDiscard = !run.task && ['unread', 'mapping', 'preview'].includes(run.state);

  return (
    <StaffScreen
      title={run.fileName}
      overline={<Link to={`${root}/imports`}>{t('staff.imports.title')}</Link>}
      lead={`${kindText(run.kind, 'name')} · ${run.startedBy} · ${format.dateTime(run.startedAt)}`}
      actions={
        canDiscard && (
          <Button small variant="secondary" onClick={() => step.send({ intent: 'discard' })}>
            {t('staff.imports.discard')}
          </Button>
        )
      }
    >
      {(reply?.problem || reply?.isOffline) && (
        <FlashMessage type="error">{reply.problem?.title ?? t('form.offline')}</FlashMessage>
      )}
      {run.task ? (
        <div className="box stack">
          <p role="status">{t(`staff.imports.steps.${run.task.step}`)}</p>
          <progress
            max={IMPORT_STEPS.length + 1}
            value={IMPORT_STEPS.indexOf(run.task.step) + 1}
            aria-label={t('staff.imports.working')}
          />
          <p className="muted small">{t('staff.imports.mayLeave')}</p>
        </div>
      ) : (
        <>
          {run.setback && <FlashMessage type="warning">{t(`staff.imports.setbacks.${run.setback}`)}</FlashMessage>}
          <CurrentStep key={run.version} {...step} />
        </>
      )}
    </StaffScreen>
  );
}

function CurrentStep(step: StepProps): ReactNode {
  const { state, problem } = step.run;
  if (state === 'mapping') return <MappingStep {...step} />;
  if (state === 'unread') {
    return (
      <>
        {problem && <FlashMessage type="error">{problem}</FlashMessage>}
        {problem?.includes('encoding') && (
          <div className="office-fields">
            <EncodingField {...step} />
          </div>
        )}
      </>
    );
  }
  return (
    <>
      {state === 'preview' ? <PreviewStep {...step} /> : <UndoStep {...step} />}
      <ImportLines {...step} />
    </>
  );
}
