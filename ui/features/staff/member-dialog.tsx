import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { STAFF_AREAS, STAFF_ROLES } from '~/domain/staff/member';
import { CheckboxGroup } from '~/ui/kit/checkbox-group';
import { RadioGroup, SelectField, TextField } from '~/ui/kit/fields';
import { FormDialog } from '~/ui/kit/form-dialog';
import type { DialogExit } from '~/ui/kit/use-task';
import type { MembersPage, ShownMember } from './members.server';

interface MemberDialogProps extends DialogExit, Pick<MembersPage, 'sites' | 'languages'> {
  /** Without one, or for one who has not accepted, it sends an invitation. */
  readonly member?: ShownMember;
}

export function MemberDialog({ member, sites, languages, ...exit }: MemberDialogProps): ReactNode {
  const { t, i18n } = useTranslation();
  const intent = member?.state === 'active' ? 'change' : 'invite';
  const { name, email, role = 'writer', language = i18n.language } = member ?? {};
  const roles = STAFF_ROLES.map((value) => ({
    value,
    label: t(`staff.members.roles.${value}.name`),
    hint: t(`staff.members.roles.${value}.hint`),
  }));
  const areas = STAFF_AREAS.map((value) => ({ value, label: t(`staff.members.areas.${value}`) }));

  return (
    <FormDialog
      variant="panel"
      title={name ?? t('staff.members.invite')}
      submitLabel={t(intent === 'invite' ? 'staff.members.send' : 'staff.frame.save')}
      hidden={{ intent, id: member?.id ?? '', version: String(member?.version ?? 0) }}
      defaults={{ name, email, role, language }}
      {...exit}
    >
      <TextField name="name" label={t('staff.members.name')} autoComplete="off" />
      <TextField
        name="email"
        type="email"
        label={t('staff.members.email')}
        autoComplete="off"
        readOnly={member !== undefined}
      />
      <SelectField name="language" label={t('staff.members.language')} options={languages} />
      <RadioGroup name="role" label={t('staff.members.role')} options={roles} />
      <CheckboxGroup name="areas" label={t('staff.members.alsoRuns')} options={areas} chosen={member?.areas} />
      {sites.length > 1 && (
        <CheckboxGroup
          name="siteIds"
          label={t('staff.members.sites')}
          hint={t('staff.members.noneIsAll')}
          options={sites}
          chosen={member?.siteIds}
        />
      )}
      {languages.length > 1 && (
        <CheckboxGroup
          name="languages"
          label={t('staff.members.languages')}
          hint={t('staff.members.noneIsAll')}
          options={languages}
          chosen={member?.languages}
        />
      )}
    </FormDialog>
  );
}
