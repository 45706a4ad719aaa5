import { Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Choice } from '~/domain/editorial/fields/choices';
import type { SearchedSource } from '~/domain/editorial/fields/editor-fields';
import { Button } from '~/ui/kit/button';
import { TextField } from '~/ui/kit/fields';
import { Spinner } from '~/ui/kit/status';
import { MediaPicker } from '~/ui/staff/media/media-picker';
import { TYPING_PAUSE_MS, useAnswer } from '~/ui/staff/use-answer';
import { focusFirst } from '../api/focus-first';
import { RefusalNote, useAttempt, useCall } from '../api/use-call';
import { useFormSetting } from './form-setting';
import { rememberName } from './use-names';

interface ChoiceSearchProps {
  readonly source: SearchedSource;
  readonly onPick: (choice: Choice) => void;
}

export function ChoiceSearch({ source, onPick }: ChoiceSearchProps): ReactNode {
  const { t } = useTranslation();
  const [call, { language }, { attempt, note }] = [useCall(), useFormSetting(), useAttempt()];
  const [text, setText] = useState('');
  const [isBrowsing, setBrowsing] = useState(false);
  const found = useAnswer(text, () => call('find', { source, text }), text ? TYPING_PAUSE_MS : 0);

  function pick(choice: Choice): void {
    rememberName(source, choice);
    onPick(choice);
  }

  return (
    <>
      <TextField
        ref={focusFirst}
        name="choiceSearch"
        type="search"
        autoComplete="off"
        label={t(`staff.fields.find.${source}`)}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {source === 'file' && (
        <p>
          <Button small variant="secondary" onClick={() => setBrowsing(true)}>
            <Upload /> {t('staff.fields.newDownload')}
          </Button>
        </p>
      )}
      {note}
      {!found && <Spinner />}
      {found?.ok === false && <RefusalNote refusal={found.error} />}
      {found?.ok && found.value.length === 0 && <p className="muted">{t('staff.frame.noMatch')}</p>}
      <ul className="choice-list">
        {found?.ok &&
          found.value.map((choice) => (
            <li key={choice.value}>
              <button type="button" onClick={() => pick(choice)}>
                {choice.label} {choice.hint && <span className="muted">{choice.hint}</span>}
              </button>
            </li>
          ))}
      </ul>
      {isBrowsing && (
        <MediaPicker
          kind="document"
          onClose={() => setBrowsing(false)}
          onPick={({ url, fileName }) => {
            setBrowsing(false);
            attempt(call('offerMedium', { url, language }), (value) =>
              pick({ value, label: fileName.replace(/\.[^.]*$/, '') }),
            );
          }}
        />
      )}
    </>
  );
}
