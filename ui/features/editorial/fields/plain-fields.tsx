import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { itemsOf, textOf } from '~/domain/editorial/fields/editor-fields';
import { inLanguage } from '~/domain/shared/language';
import type { Option } from '~/ui/kit/fields';
import { useFormSetting, type FieldProps } from './form-setting';
import { Grouped, Labelled, Notes, SourceText } from './frames';
import { useLabels } from './use-labels';
import { versionsOfWording } from './use-words';

export function TextInput(props: FieldProps<'line' | 'paragraph' | 'slug'>): ReactNode {
  const { field, value, source, onChange } = props;
  // A site folder may have broken a line, which an input would join.
  const Control = field.kind === 'paragraph' || textOf(value).includes('\n') ? 'textarea' : 'input';
  return (
    <Labelled {...props}>
      {(control) => (
        <>
          <SourceText text={textOf(source)} />
          <Control
            {...control}
            className="control"
            autoComplete="off"
            value={textOf(value)}
            onChange={({ target }) => {
              const typed = field.kind === 'slug' ? target.value.replaceAll(/\s/g, '-') : target.value;
              onChange(typed === '' && field.isOptional ? undefined : typed);
            }}
          />
        </>
      )}
    </Labelled>
  );
}

export function NumberInput(props: FieldProps<'number'>): ReactNode {
  return (
    <Labelled {...props}>
      {(control) => (
        <input
          {...control}
          type="number"
          step="any"
          className="control"
          value={typeof props.value === 'number' ? props.value : ''}
          onChange={({ target }) => props.onChange(target.value === '' ? undefined : target.valueAsNumber)}
        />
      )}
    </Labelled>
  );
}

/** One language of words that hold all their languages. */
export function WordingInput(props: FieldProps<'wording'>): ReactNode {
  const setting = useFormSetting();
  const versions = versionsOfWording(props.value, setting);

  function write(text: string): void {
    const written = Object.entries({ ...versions, [setting.language]: text }).filter(([, words]) => words !== '');
    props.onChange(written.length === 0 ? undefined : Object.fromEntries(written));
  }

  return (
    <Labelled {...props}>
      {(control) => (
        <input
          {...control}
          className="control"
          autoComplete="off"
          value={versions[setting.language] ?? ''}
          placeholder={inLanguage(versions, setting)}
          onChange={({ target }) => write(target.value)}
        />
      )}
    </Labelled>
  );
}

export function FlagInput({ field, name, label, path, value, onChange }: FieldProps<'flag'>): ReactNode {
  // A download is released by an explicit `false`; anywhere else an optional flag that is off is left out.
  const off = field.isOptional && name !== 'withheld' ? undefined : false;
  return (
    <div className="field">
      <label className="choice">
        <input type="checkbox" checked={value === true} onChange={({ target }) => onChange(target.checked || off)} />
        <span>{label}</span>
      </label>
      <Notes {...{ name, path }} />
    </div>
  );
}

/** A stored value that is no longer offered stays visible. */
export function including(options: readonly Option[], values: readonly string[]): Option[] {
  const strays = values.filter((value) => value !== '' && !options.some((option) => option.value === value));
  return [...options, ...strays.map((value) => ({ value, label: value }))];
}

export function SelectInput(props: FieldProps<'choice' | 'select'>): ReactNode {
  const { t } = useTranslation();
  const [{ field, onChange }, value, labels, { listed }] = [props, textOf(props.value), useLabels(), useFormSetting()];
  const options =
    field.kind === 'choice'
      ? (field.options?.map((one) => ({ value: one, label: labels.label('options', one) })) ?? listed.form)
      : listed[field.source];
  return (
    <Labelled {...props}>
      {({ lang: _lang, dir: _dir, ...control }) => (
        <select
          {...control}
          className="control"
          value={value}
          onChange={({ target }) => onChange(target.value || undefined)}
        >
          {(field.isOptional || value === '') && <option value="">{t('form.choose')}</option>}
          {including(options, [value]).map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

export function TicksInput(props: FieldProps<'ticks'>): ReactNode {
  const { t } = useTranslation();
  const ticked = itemsOf(props.value).map(textOf);
  const options = including(useFormSetting().listed[props.field.source], ticked);
  const names = options.filter(({ value }) => ticked.includes(value)).map(({ label }) => label);
  return (
    <Grouped {...props}>
      <details className="fields__ticks">
        <summary>
          {names.join(', ') || t(props.field.source === 'country' ? 'staff.fields.everywhere' : 'staff.fields.none')}
        </summary>
        <div>
          {options.map(({ value, label }) => (
            <label key={value} className="choice">
              <input
                type="checkbox"
                checked={ticked.includes(value)}
                onChange={({ target }) =>
                  props.onChange(target.checked ? [...ticked, value] : ticked.filter((one) => one !== value))
                }
              />
              <span>{label}</span>
            </label>
          ))}
        </div>
      </details>
    </Grouped>
  );
}
