import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { UpkeepView } from '~/domain/upkeep/machine-upkeep';
import { Button } from '~/ui/kit/button';
import { TextArea, TextField } from '~/ui/kit/fields';
import { FormDialog } from '~/ui/kit/form-dialog';
import { Badge } from '~/ui/kit/status';
import { useFormat } from '~/ui/kit/use-format';
import { useTask } from '~/ui/kit/use-task';

export function WorkFields({ today }: { readonly today: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <TextField name="doneOn" type="date" label={t('upkeep.doneOn')} defaultValue={today} max={today} />
      <TextArea name="note" rows={3} label={t('tickets.fields.note')} optional />
    </>
  );
}

export function DueMaintenance({ due, today }: Pick<UpkeepView, 'due' | 'today'>): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { task, start, exit, flash } = useTask<UpkeepView['due'][number]>();
  if (due.length === 0) return null;
  return (
    <section className="stack">
      <h2 className="portal-heading">{t('upkeep.maintenance')}</h2>
      {flash}
      <ul className="due-work">
        {due.map((work) => (
          <li key={work.planId}>
            <div>
              <strong>{work.name}</strong>
              <p className="small muted">
                {work.dueOn ? t('upkeep.due', { date: format.date(work.dueOn) }) : t('upkeep.neverLogged')}{' '}
                {work.dueOn && work.dueOn < today && <Badge tone="danger">{t('upkeep.overdue')}</Badge>}
              </p>
            </div>
            <Button small variant="secondary" className="needs-script no-print" onClick={() => start(work)}>
              {t('upkeep.log')}
              <span className="visually-hidden">: {work.name}</span>
            </Button>
          </li>
        ))}
      </ul>
      {task && (
        <FormDialog
          title={task.name}
          submitLabel={t('common.save')}
          hidden={{ intent: 'log', id: task.planId }}
          {...exit}
        >
          <WorkFields today={today} />
        </FormDialog>
      )}
    </section>
  );
}
