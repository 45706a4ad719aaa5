import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { spansAsText, WEEKDAYS } from '~/domain/desk/rules/opening-hours';
import {
  PLACEHOLDERS,
  PRIORITIES,
  standardTargets,
  TARGET_NAMES,
  type Contract,
  type SavedReply,
  type TargetTable,
  type Team,
} from '~/domain/desk/rules/rules';
import { TICKET_TYPES } from '~/domain/tickets/ticket';
import { useOptions } from '~/ui/features/tickets/use-options';
import { CheckboxGroup } from '~/ui/kit/checkbox-group';
import { CheckboxField, SelectField, TextArea, TextField } from '~/ui/kit/fields';
import { FieldRow } from '~/ui/kit/form';
import type { RulesData } from './rules.server';

interface FieldsProps<Item> {
  readonly page: RulesData;
  /** Absent for a new one. */
  readonly item?: Item;
}

const OFFICE_WEEK = WEEKDAYS.map((_, index) => (index < 5 ? [[8 * 60, 17 * 60] as const] : []));

export function TeamFields({ page: { colleagues, timeZones }, item }: FieldsProps<Team>): ReactNode {
  const { t } = useTranslation();
  const types = useOptions()('types', TICKET_TYPES);
  const week = item ? item.calendar?.week : OFFICE_WEEK;
  return (
    <>
      <TextField name="name" label={t('staff.desk.rules.name')} defaultValue={item?.name} />
      <SelectField
        name="leadId"
        label={t('staff.desk.rules.lead')}
        hint={t('staff.desk.rules.leadHint')}
        placeholder={t('staff.desk.nobody')}
        options={colleagues}
        defaultValue={item?.leadId}
      />
      <CheckboxGroup
        name="memberIds"
        label={t('staff.desk.rules.members')}
        options={colleagues}
        chosen={item?.memberIds}
      />
      <h3>{t('staff.desk.rules.routing')}</h3>
      <TextField
        name="countries"
        label={t('staff.desk.rules.countries')}
        hint={t('staff.desk.rules.countriesHint')}
        defaultValue={item?.countries.join(', ')}
        optional
      />
      <TextField
        name="models"
        label={t('staff.desk.rules.models')}
        hint={t('staff.desk.rules.modelsHint')}
        defaultValue={item?.models.join(', ')}
        optional
      />
      <CheckboxGroup
        name="types"
        label={t('tickets.fields.type')}
        hint={t('staff.members.noneIsAll')}
        options={types}
        chosen={item?.types}
      />
      <h3>{t('staff.desk.rules.hours')}</h3>
      <p className="small muted">{t('staff.desk.rules.hoursHint')}</p>
      <SelectField
        name="timeZone"
        label={t('staff.desk.rules.timeZone')}
        options={timeZones.map((zone) => ({ value: zone, label: zone }))}
        defaultValue={item?.calendar?.timeZone}
      />
      <div className="rule-grid">
        {WEEKDAYS.map((day, index) => (
          <TextField
            key={day}
            name={`week.${day}`}
            label={t(`staff.desk.days.${day}`)}
            defaultValue={spansAsText(week?.[index] ?? [])}
          />
        ))}
      </div>
      <TextArea
        name="holidays"
        rows={3}
        label={t('staff.desk.rules.holidays')}
        hint={t('staff.desk.rules.holidaysHint')}
        defaultValue={item?.calendar?.holidays.join(', ')}
        optional
      />
    </>
  );
}

export function TargetFields({ targets }: { readonly targets: TargetTable }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <p className="small muted">{t('staff.desk.rules.targetsHint')}</p>
      {PRIORITIES.map((priority) => (
        <fieldset key={priority} className="field">
          <legend className="field__label">{t(`staff.desk.priorities.${priority}`)}</legend>
          <div className="rule-grid rule-grid--narrow">
            {TARGET_NAMES.map((name) => (
              <TextField
                key={name}
                name={`${priority}.${name}`}
                label={t(`staff.desk.targets.${name}`)}
                inputMode="decimal"
                defaultValue={targets[priority][name]}
              />
            ))}
          </div>
        </fieldset>
      ))}
    </>
  );
}

export function ContractFields({ page: { rules, organizations }, item }: FieldsProps<Contract>): ReactNode {
  const { t } = useTranslation();
  const names = item?.organizationIds.flatMap((id) => organizations[id] ?? []);
  return (
    <>
      <TextField name="name" label={t('staff.desk.rules.name')} defaultValue={item?.name} />
      <TextArea
        name="organizations"
        label={t('staff.desk.rules.customers')}
        hint={t('staff.desk.rules.customersHint')}
        defaultValue={names?.join('\n')}
      />
      <CheckboxField
        name="isRoundTheClock"
        label={t('staff.desk.rules.roundTheClock')}
        defaultChecked={item?.isRoundTheClock}
      />
      <TargetFields targets={item?.targets ?? standardTargets(rules)} />
    </>
  );
}

export function SavedReplyFields({ page: { languages }, item }: FieldsProps<SavedReply>): ReactNode {
  const { t } = useTranslation();
  const placeholders = PLACEHOLDERS.map((name) => `{${name}}`).join(', ');
  return (
    <>
      <FieldRow>
        <TextField name="name" label={t('staff.desk.rules.name')} defaultValue={item?.name} />
        <SelectField
          name="language"
          label={t('staff.desk.fields.language')}
          options={languages}
          defaultValue={item?.language}
        />
      </FieldRow>
      <TextArea
        name="text"
        rows={10}
        label={t('tickets.fields.reply')}
        hint={t('staff.desk.rules.placeholders', { placeholders })}
        defaultValue={item?.text}
      />
    </>
  );
}

export function WaitingFields({ rules }: Pick<RulesData, 'rules'>): ReactNode {
  const { t } = useTranslation();
  return (['remindAfterDays', 'closeAfterDays'] as const).map((name) => (
    <TextField
      key={name}
      name={name}
      label={t(`staff.desk.rules.${name}`)}
      inputMode="numeric"
      defaultValue={rules[name]}
      optional
    />
  ));
}
