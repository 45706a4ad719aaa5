import type { ReactNode } from 'react';
import type { Option } from './fields';
import './form.css';

interface CheckboxGroupProps {
  readonly name: string;
  readonly label: string;
  readonly hint?: string;
  readonly options: readonly Option[];
  readonly chosen?: readonly string[];
}

/** Sends its name once for each box that is ticked. */
export function CheckboxGroup({ name, label, hint, options, chosen = [] }: CheckboxGroupProps): ReactNode {
  return (
    <fieldset className="field">
      <legend className="field__label">{label}</legend>
      {hint && <p className="field__hint">{hint}</p>}
      <div className="cluster">
        {options.map(({ value, label: text }) => (
          <label key={value} className="choice">
            <input type="checkbox" name={name} value={value} defaultChecked={chosen.includes(value)} />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
