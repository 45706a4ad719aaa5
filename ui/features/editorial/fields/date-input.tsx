import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { exactTime, WHOLE_DAY } from '~/domain/content/pages/embargo';
import { textOf } from '~/domain/editorial/fields/editor-fields';
import { instantOf, localTimeOf } from '~/domain/shared/local-time';
import { useDocumentData } from '~/ui/frame/document-data';
import { TextField } from '~/ui/kit/fields';
import type { FieldProps } from './form-setting';
import { Grouped } from './frames';

interface Typed {
  readonly day: string;
  readonly time: string;
}

function typedOf(value: string, timeZone: string): Typed {
  const isInstant = value.endsWith('Z') && !value.endsWith(WHOLE_DAY);
  const [day = '', time = ''] = (isInstant ? localTimeOf(value, timeZone) : value.replace(WHOLE_DAY, '')).split('T');
  return { day, time };
}

/** A time that does not exist goes as it was typed, for the server to complain of. */
function valueOf({ day, time }: Typed, timeZone: string): string {
  const instant = instantOf(`${day}T${time || '12:00'}`, timeZone);
  if (!instant.ok) return day && `${day}T${time}`;
  return time === '' ? day + WHOLE_DAY : exactTime(new Date(instant.value));
}

export function DateInput(props: FieldProps<'date'>): ReactNode {
  const { t } = useTranslation();
  const { timeZone } = useDocumentData().conventions;
  const value = textOf(props.value);
  // A date that is half retyped is empty, which must not take the time with it.
  const [last, setLast] = useState<Typed>();
  const typed = last && valueOf(last, timeZone) === value ? last : typedOf(value, timeZone);

  function change(next: Typed): void {
    setLast(next);
    props.onChange(valueOf(next, timeZone));
  }

  return (
    <Grouped {...props}>
      <div className="fields__row">
        <TextField
          name="day"
          type="date"
          label={t('staff.fields.day')}
          value={typed.day}
          onChange={({ target }) => change({ ...typed, day: target.value })}
        />
        <TextField
          name="time"
          type="time"
          optional
          label={t('staff.fields.time', { timeZone })}
          value={typed.time}
          onChange={({ target }) => change({ ...typed, time: target.value })}
        />
      </div>
    </Grouped>
  );
}
