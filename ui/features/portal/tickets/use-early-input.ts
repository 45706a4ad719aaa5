import { useLayoutEffect, useRef, useState, type RefObject } from 'react';
import type { FormValues } from '~/ui/kit/form-state';

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function isChanged(control: Control): boolean {
  if (control instanceof HTMLSelectElement) return control.value !== '' && !control.selectedOptions[0]?.defaultSelected;
  if (control instanceof HTMLInputElement && control.type === 'radio')
    return control.checked && !control.defaultChecked;
  return control.type !== 'file' && control.value !== control.defaultValue;
}

/** What was entered beneath the element before the scripts arrived, which on a slow connection can be all of it. */
export function useEarlyInput(): readonly [RefObject<HTMLDivElement | null>, FormValues] {
  const element = useRef<HTMLDivElement>(null);
  const [values, setValues] = useState<FormValues>({});
  useLayoutEffect(() => {
    const changed = [...(element.current?.querySelectorAll<Control>('input, select, textarea') ?? [])].filter(
      isChanged,
    );
    if (changed.length > 0) setValues(Object.fromEntries(changed.map(({ name, value }) => [name, value])));
  }, []);
  return [element, values];
}
