import { Pencil, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from '~/ui/kit/button';
import { TextField } from '~/ui/kit/fields';
import { FieldRow } from '~/ui/kit/form';
import { FormDialog } from '~/ui/kit/form-dialog';
import { useTask } from '~/ui/kit/use-task';
import { StaffList, type Column } from '~/ui/staff/staff-list';
import { StaffScreen } from '~/ui/staff/staff-screen';
import { WorkFields } from '../due-maintenance';
import type { MaintenancePage, NamedPlan } from './maintenance.server';
import '~/ui/staff/office.css';

interface Task {
  readonly intent: 'save' | 'log' | 'remove';
  readonly plan?: NamedPlan;
}

export function MaintenanceScreen({ list, languages, today }: MaintenancePage): ReactNode {
  const { t } = useTranslation();
  const { task, start, exit, flash } = useTask<Task>();
  const columns: Column<NamedPlan>[] = [
    { label: t('staff.upkeep.work'), cell: ({ name }) => name },
    { label: t('machines.model'), cell: ({ model }) => model },
    { label: t('staff.upkeep.months'), isNumeric: true, cell: ({ months }) => months },
    {
      label: t('staff.frame.actions'),
      cell: (plan) => (
        <div className="row-actions">
          <Button small variant="secondary" onClick={() => start({ intent: 'log', plan })}>
            {t('upkeep.log')}
          </Button>
          <IconButton
            label={t('staff.frame.edit', { name: plan.name })}
            onClick={() => start({ intent: 'save', plan })}
          >
            <Pencil size={16} />
          </IconButton>
          <IconButton
            label={t('staff.frame.remove', { name: plan.name })}
            onClick={() => start({ intent: 'remove', plan })}
          >
            <Trash2 size={16} />
          </IconButton>
        </div>
      ),
    },
  ];
  const add = (
    <Button small onClick={() => start({ intent: 'save' })}>
      <Plus /> {t('staff.upkeep.addPlan')}
    </Button>
  );
  const { intent, plan } = task ?? {};
  const dialog = {
    ...exit,
    title: plan ? `${plan.model} · ${plan.name}` : t('staff.upkeep.addPlan'),
    hidden: { intent, id: plan?.id ?? '', seen: plan?.seen ?? '' },
  };

  return (
    <StaffScreen title={t('upkeep.maintenance')} lead={t('staff.upkeep.plansLead')} actions={add}>
      {flash}
      <StaffList
        label={t('upkeep.maintenance')}
        list={list}
        columns={columns}
        idOf={({ id }) => id}
        empty={t('staff.upkeep.noPlans')}
      />
      {intent === 'save' && (
        <FormDialog variant="panel" submitLabel={t('common.save')} {...dialog}>
          <FieldRow>
            <TextField name="model" label={t('machines.model')} defaultValue={plan?.model} />
            <TextField name="months" inputMode="numeric" label={t('staff.upkeep.months')} defaultValue={plan?.months} />
          </FieldRow>
          {languages.map(({ value, label }, index) => (
            <TextField
              key={value}
              name={`name.${value}`}
              label={`${t('staff.upkeep.work')}, ${label}`}
              lang={value}
              dir="auto"
              defaultValue={plan?.names[value]}
              optional={index > 0}
            />
          ))}
        </FormDialog>
      )}
      {intent === 'log' && (
        <FormDialog submitLabel={t('common.save')} {...dialog}>
          <TextField name="serialNumber" label={t('machines.serialNumber')} />
          <WorkFields today={today} />
        </FormDialog>
      )}
      {intent === 'remove' && (
        <FormDialog isDestructive submitLabel={t('staff.office.remove')} {...dialog}>
          <p>{t('staff.upkeep.removePlanText')}</p>
        </FormDialog>
      )}
    </StaffScreen>
  );
}
