import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { textOf, valuesOf } from '~/domain/editorial/fields/editor-fields';
import { Button } from '~/ui/kit/button';
import { SelectField, TextField } from '~/ui/kit/fields';
import { useAttempt, useCall } from '../api/use-call';
import { useFormSetting, type FieldProps } from './form-setting';
import { Grouped } from './frames';
import { including } from './plain-fields';
import { useLabels } from './use-labels';

export function ProtectionInput(props: FieldProps<'protection'>): ReactNode {
  const { t } = useTranslation();
  const [labels, call, { listed }, { attempt, isBusy, note }] = [
    useLabels(),
    useCall(),
    useFormSetting(),
    useAttempt(),
  ];
  const [password, setPassword] = useState('');
  const { kind, role, hash } = valuesOf(props.value);

  function set(): void {
    attempt(call('hashPassword', { password }), (hashed) => {
      setPassword('');
      props.onChange({ kind: 'password', hash: hashed });
    });
  }

  return (
    <Grouped {...props}>
      <select
        className="control"
        aria-label={props.label}
        value={textOf(kind)}
        onChange={({ target: { value } }) =>
          props.onChange({ kind: value, ...(value === 'role' && { role: listed.role[0]?.value ?? '' }) })
        }
      >
        {['none', 'password', 'role'].map((one) => (
          <option key={one} value={one}>
            {labels.label('options', one)}
          </option>
        ))}
      </select>
      {kind === 'role' && (
        <SelectField
          name="role"
          label={t('staff.fields.role')}
          options={including(listed.role, [textOf(role)])}
          value={textOf(role)}
          onChange={({ target }) => props.onChange({ kind, role: target.value })}
        />
      )}
      {kind === 'password' && (
        <>
          <TextField
            name="pagePassword"
            autoComplete="off"
            label={t('staff.fields.password')}
            hint={t(hash ? 'staff.fields.passwordSet' : 'staff.fields.passwordUnset')}
            value={password}
            onChange={({ target }) => setPassword(target.value)}
          />
          <p>
            <Button small variant="secondary" disabled={password === ''} busy={isBusy} onClick={set}>
              {t('staff.fields.setPassword')}
            </Button>
          </p>
          {note}
        </>
      )}
    </Grouped>
  );
}
