import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useField, type FieldState } from './form-state';
import './form.css';

interface FieldProps {
  readonly name: string;
  readonly label: ReactNode;
  readonly hint?: ReactNode;
  /** Says so beside the label. Fields are taken to be needed unless they do. */
  readonly optional?: boolean;
}

interface FieldFrameProps extends Omit<FieldProps, 'name'> {
  readonly field: FieldState;
  readonly children: ReactNode;
}

/** The label, hint and error around a control. With `useField`, it makes a field of any other kind. */
export function FieldFrame({ field, label, hint, optional, children }: FieldFrameProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="field">
      <label className="field__label" htmlFor={field.id}>
        {label}
        {optional && <span className="field__optional"> ({t('form.optional')})</span>}
      </label>
      {children}
      <FieldNotes field={field} hint={hint} />
    </div>
  );
}

function FieldNotes({ field, hint }: { readonly field: FieldState; readonly hint?: ReactNode }): ReactNode {
  return (
    <>
      {field.error && (
        <p id={field.errorId} className="field__error">
          {field.error}
        </p>
      )}
      {hint && (
        <p id={field.hintId} className="field__hint">
          {hint}
        </p>
      )}
    </>
  );
}

function useControl({ name, hint }: Pick<FieldProps, 'name' | 'hint'>, isControlled: boolean) {
  const field = useField(name, Boolean(hint));
  const control = {
    id: field.id,
    name,
    className: 'control',
    ...field.aria,
    ...(!isControlled && { defaultValue: field.value }),
  };
  return { field, control };
}

export function TextField({ name, label, hint, optional, ...props }: FieldProps & ComponentProps<'input'>): ReactNode {
  const { field, control } = useControl({ name, hint }, 'value' in props || props.type === 'file');
  return (
    <FieldFrame {...{ field, label, hint, optional }}>
      <input {...control} {...props} />
    </FieldFrame>
  );
}

export function TextArea({
  name,
  label,
  hint,
  optional,
  ...props
}: FieldProps & ComponentProps<'textarea'>): ReactNode {
  const { field, control } = useControl({ name, hint }, 'value' in props);
  return (
    <FieldFrame {...{ field, label, hint, optional }}>
      <textarea rows={5} {...control} {...props} />
    </FieldFrame>
  );
}

export interface Option {
  readonly value: string;
  readonly label: string;
  readonly hint?: string;
}

interface SelectFieldProps extends FieldProps, ComponentProps<'select'> {
  readonly name: string;
  readonly options: readonly Option[];
  /** The text of an empty first choice. */
  readonly placeholder?: string;
}

export function SelectField({
  name,
  label,
  hint,
  optional,
  options,
  placeholder,
  ...props
}: SelectFieldProps): ReactNode {
  const { field, control } = useControl({ name, hint }, 'value' in props);
  return (
    <FieldFrame {...{ field, label, hint, optional }}>
      <select {...control} {...props}>
        {placeholder !== undefined && <option value="">{placeholder}</option>}
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </FieldFrame>
  );
}

export function CheckboxField({
  name,
  label,
  hint,
  ...props
}: Omit<FieldProps, 'optional'> & ComponentProps<'input'>): ReactNode {
  const field = useField(name, Boolean(hint));
  const initial = 'checked' in props ? {} : { defaultChecked: Boolean(field.value) };
  return (
    <div className="field">
      <label className="choice">
        <input type="checkbox" id={field.id} name={name} {...field.aria} {...initial} {...props} />
        <span>{label}</span>
      </label>
      <FieldNotes field={field} hint={hint} />
    </div>
  );
}

interface RadioGroupProps extends Omit<FieldProps, 'optional'> {
  readonly options: readonly Option[];
}

export function RadioGroup({ name, label, hint, options }: RadioGroupProps): ReactNode {
  const field = useField(name, Boolean(hint));
  return (
    <fieldset className="field" role="radiogroup" {...field.aria}>
      <legend className="field__label">{label}</legend>
      {options.map((option, index) => (
        <label key={option.value} className="choice">
          <input
            type="radio"
            id={index === 0 ? field.id : undefined}
            name={name}
            value={option.value}
            defaultChecked={field.value === option.value}
          />
          <span>
            {option.label}
            {option.hint && <span className="field__hint">{option.hint}</span>}
          </span>
        </label>
      ))}
      <FieldNotes field={field} hint={hint} />
    </fieldset>
  );
}

/** The form's value holds those that are ticked, one on each line. */
export function CheckboxGroup({ name, label, hint, optional, options }: FieldProps & RadioGroupProps): ReactNode {
  const { t } = useTranslation();
  const field = useField(name, Boolean(hint));
  const ticked = field.value?.split('\n') ?? [];
  return (
    <fieldset className="field" aria-describedby={field.aria['aria-describedby']}>
      <legend className="field__label">
        {label}
        {optional && <span className="field__optional"> ({t('form.optional')})</span>}
      </legend>
      {options.map((option, index) => (
        <label key={option.value} className="choice">
          <input
            type="checkbox"
            id={index === 0 ? field.id : undefined}
            name={name}
            value={option.value}
            defaultChecked={ticked.includes(option.value)}
            aria-invalid={field.aria['aria-invalid']}
          />
          <span>{option.label}</span>
        </label>
      ))}
      <FieldNotes field={field} hint={hint} />
    </fieldset>
  );
}
