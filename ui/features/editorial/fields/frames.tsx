import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { directionOf } from '~/domain/shared/language';
import { writtenIn } from '~/ui/kit/written-in';
import { useFormSetting, type FieldProps } from './form-setting';
import { useLabels } from './use-labels';
import '~/ui/kit/form.css';
import './fields.css';

export interface ControlProps {
  readonly id: string;
  readonly lang: string;
  readonly dir: 'ltr' | 'rtl';
  readonly 'aria-describedby': string;
  readonly 'aria-invalid'?: true;
}

type FrameProps = Pick<FieldProps, 'field' | 'name' | 'label' | 'path'>;

export function Notes({ id, name, path }: Pick<FieldProps, 'name' | 'path'> & { readonly id?: string }): ReactNode {
  const labels = useLabels();
  const [complaint, hint] = [useFormSetting().complaints[path], labels.hint('hints', name)];
  return (
    <div id={id} className="fields__notes">
      {complaint && (
        <p className="field__error" data-complaint={complaint}>
          {labels.complaint(complaint)}
        </p>
      )}
      {hint && <p className="field__hint">{hint}</p>}
    </div>
  );
}

function Caption({ label, field }: Pick<FieldProps, 'label' | 'field'>): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {label}
      {field.isOptional && <span className="field__optional"> ({t('form.optional')})</span>}
    </>
  );
}

export function SourceText({ text }: { readonly text: string }): ReactNode {
  const { sourceLanguage } = useFormSetting();
  if (!sourceLanguage || text.trim() === '') return null;
  return (
    <p className="fields__source" data-language={sourceLanguage} {...writtenIn(sourceLanguage)}>
      {text}
    </p>
  );
}

/** Around one control. */
export function Labelled(props: FrameProps & { readonly children: (control: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  const { language, complaints } = useFormSetting();
  const isWrong = (complaints[props.path] ?? 'missing') !== 'missing';
  return (
    <div className="field">
      <label className="field__label" htmlFor={id}>
        <Caption {...props} />
      </label>
      {props.children({
        id,
        lang: language,
        dir: directionOf(language),
        'aria-describedby': `${id}-notes`,
        'aria-invalid': isWrong || undefined,
      })}
      <Notes id={`${id}-notes`} name={props.name} path={props.path} />
    </div>
  );
}

/** Around several. */
export function Grouped(props: FrameProps & { readonly children: ReactNode }): ReactNode {
  return (
    <fieldset className="field fields__group">
      <legend className="field__label">
        <Caption {...props} />
      </legend>
      {props.children}
      <Notes name={props.name} path={props.path} />
    </fieldset>
  );
}
