import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import { TextField } from '~/ui/kit/fields';
import { askServer } from './ask-server';
import { TYPING_PAUSE_MS, useAnswer } from './use-answer';

interface SuggestFieldProps extends Omit<ComponentProps<typeof TextField>, 'list' | 'onInput'> {
  /** Of a route that answers with a `Result` of texts, for what was typed. */
  readonly addressFor: (typed: string) => string;
}

/** A text field for one of too many values to list. */
export function SuggestField({ addressFor, ...field }: SuggestFieldProps): ReactNode {
  const id = useId();
  const [typed, setTyped] = useState('');
  const address = addressFor(typed);
  const found = useAnswer(address, () => askServer<readonly string[]>(address), TYPING_PAUSE_MS);
  return (
    <>
      <TextField
        autoComplete="off"
        list={id}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        {...field}
      />
      <datalist id={id}>{found?.ok && found.value.map((text) => <option key={text}>{text}</option>)}</datalist>
    </>
  );
}
