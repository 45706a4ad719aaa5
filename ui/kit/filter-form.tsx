import { Search } from 'lucide-react';
import { useEffect, useRef, type ChangeEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form } from 'react-router';
import { Button } from './button';
import { TextField } from './fields';
import './filter-form.css';

interface FilterFormProps {
  readonly label: string;
  /** What the address holds, by the fields' names. */
  readonly values: { readonly text: string; readonly [name: string]: string | number | boolean | undefined };
  /** Further filters, which apply as soon as they change. */
  readonly children?: ReactNode;
}

export function FilterForm({ label, values, children }: FilterFormProps): ReactNode {
  const { t } = useTranslation();
  const form = useRef<HTMLFormElement>(null);

  // Going back changes the address, but not the fields.
  useEffect(() => {
    for (const field of form.current?.querySelectorAll<HTMLInputElement>('input, select') ?? []) {
      if (field.type === 'checkbox') field.checked = Boolean(values[field.name]);
      else field.value = String(values[field.name] ?? '');
    }
  }, [values]);

  function applyChoice({ target, currentTarget }: ChangeEvent<HTMLFormElement>): void {
    if (!target.matches('[type=search]')) currentTarget.requestSubmit();
  }

  return (
    <Form
      ref={form}
      role="search"
      aria-label={label}
      className="list-filters no-print"
      onChange={applyChoice}
      preventScrollReset
    >
      <div className="list-filters__search">
        <TextField name="text" type="search" label={label} defaultValue={values.text} />
        <Button type="submit" variant="secondary" aria-label={t('search.submit')}>
          <Search size={20} />
        </Button>
      </div>
      {children}
    </Form>
  );
}
