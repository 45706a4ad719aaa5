import { ArrowDown, ArrowUp, Merge, Pencil, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SPECIFICATION_VISIBILITIES } from '~/domain/catalogue/import/records';
import type { KeptSpecification } from '~/domain/catalogue/office/specification-desk';
import { pageOf } from '~/domain/shared/paging';
import { Button, IconButton } from '~/ui/kit/button';
import { SelectField, TextField } from '~/ui/kit/fields';
import { FormDialog } from '~/ui/kit/form-dialog';
import { Badge } from '~/ui/kit/status';
import { useTask } from '~/ui/kit/use-task';
import { PostButton } from '~/ui/staff/post-button';
import { StaffList, type Column } from '~/ui/staff/staff-list';
import { NameFields } from './name-fields';
import { ProductOfficeScreen } from './product-parts';
import type { SpecificationsPage } from './vocabulary.server';

type Task =
  | { readonly intent: 'save'; readonly one?: KeptSpecification }
  | { readonly intent: 'merge' | 'remove'; readonly one: KeptSpecification };

const TONES = { public: 'success', unfiltered: 'info', internal: 'warning' } as const;

export function SpecificationsScreen({ specifications, languages }: SpecificationsPage): ReactNode {
  const { t } = useTranslation();
  const { task, start, exit, flash } = useTask<Task>();

  function actionsOn(one: KeptSpecification): ReactNode {
    const { id, label: name } = one;
    const place = specifications.indexOf(one);
    return (
      <div className="product-office__tools">
        <PostButton
          label={t('staff.products.moveUp', { name })}
          fields={{ intent: 'move', id, place: String(place - 1) }}
        >
          <ArrowUp size={16} />
        </PostButton>
        <PostButton
          label={t('staff.products.moveDown', { name })}
          fields={{ intent: 'move', id, place: String(place + 1) }}
        >
          <ArrowDown size={16} />
        </PostButton>
        <IconButton label={t('staff.frame.edit', { name })} onClick={() => start({ intent: 'save', one })}>
          <Pencil size={16} />
        </IconButton>
        <IconButton label={t('staff.products.merge', { name })} onClick={() => start({ intent: 'merge', one })}>
          <Merge size={16} />
        </IconButton>
        <IconButton label={t('staff.frame.remove', { name })} onClick={() => start({ intent: 'remove', one })}>
          <Trash2 size={16} />
        </IconButton>
      </div>
    );
  }
  const columns: Column<KeptSpecification>[] = [
    { label: t('staff.office.name'), cell: ({ label }) => label },
    {
      label: t('staff.products.visibility'),
      cell: ({ visibility }) => (
        <Badge tone={TONES[visibility]}>{t(`staff.products.visibilities.${visibility}`)}</Badge>
      ),
    },
    {
      label: t('staff.products.incompleteIn'),
      cell: ({ name, visibility }) =>
        visibility !== 'internal' &&
        languages.flatMap(({ value }) => (name[value] ? [] : [value.toUpperCase()])).join(' '),
    },
    { label: t('staff.frame.actions'), cell: actionsOn },
  ];

  return (
    <ProductOfficeScreen
      actions={
        <Button small onClick={() => start({ intent: 'save' })}>
          <Plus /> {t('staff.products.addSpecification')}
        </Button>
      }
    >
      {flash}
      <StaffList
        label={t('staff.products.specifications')}
        list={pageOf(specifications, 1, specifications.length || 1)}
        columns={columns}
        idOf={({ id }) => id}
        empty={t('staff.frame.noMatch')}
      />
      {task?.intent === 'save' && (
        <FormDialog
          variant="panel"
          title={task.one?.label ?? t('staff.products.addSpecification')}
          submitLabel={t('staff.frame.save')}
          hidden={task.one && { id: task.one.id, seen: task.one.seen }}
          defaults={{ unit: task.one?.unit, visibility: task.one?.visibility }}
          {...exit}
        >
          <NameFields languages={languages.slice(0, 1)} name={task.one?.name} />
          <TextField
            name="unit"
            optional
            label={t('staff.products.unit')}
            hint={task.one && t('staff.products.unitHint')}
            autoComplete="off"
          />
          <SelectField
            name="visibility"
            label={t('staff.products.visibility')}
            options={SPECIFICATION_VISIBILITIES.map((value) => ({
              value,
              label: t(`staff.products.visibilities.${value}`),
            }))}
          />
          {task.one && (
            <TextField
              name="position"
              type="number"
              min={1}
              label={t('staff.products.position')}
              defaultValue={specifications.findIndex(({ id }) => id === task.one?.id) + 1}
            />
          )}
          <NameFields languages={languages.slice(1)} name={task.one?.name} optional />
        </FormDialog>
      )}
      {task?.intent === 'merge' && (
        <FormDialog
          title={t('staff.products.merge', { name: task.one.label })}
          submitLabel={t('staff.products.mergeNow')}
          hidden={{ intent: 'merge', id: task.one.id, seen: task.one.seen }}
          {...exit}
        >
          <SelectField
            name="into"
            label={t('staff.products.mergeInto')}
            hint={t('staff.products.mergeHint')}
            placeholder={t('form.choose')}
            options={specifications
              .filter(({ id, unit }) => id !== task.one.id && unit === task.one.unit)
              .map(({ id, label }) => ({ value: id, label }))}
          />
        </FormDialog>
      )}
      {task?.intent === 'remove' && (
        <FormDialog
          isDestructive
          title={t('staff.frame.remove', { name: task.one.label })}
          submitLabel={t('staff.office.remove')}
          hidden={{ intent: 'remove', id: task.one.id, seen: task.one.seen }}
          {...exit}
        >
          <p>{t('staff.products.onlyUnused')}</p>
        </FormDialog>
      )}
    </ProductOfficeScreen>
  );
}
