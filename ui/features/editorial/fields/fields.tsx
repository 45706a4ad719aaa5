import { Plus } from 'lucide-react';
import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { plainText, type RichText } from '~/domain/content/blocks/rich-text';
import {
  blankValues,
  fieldsInUse,
  isGrid,
  isValues,
  itemsOf,
  valuesOf,
  type EditorField,
  type EditorFields,
  type Values,
} from '~/domain/editorial/fields/editor-fields';
import { Button } from '~/ui/kit/button';
import { useHydrated } from '~/ui/kit/use-browser';
import { DateInput } from './date-input';
import type { FieldProps } from './form-setting';
import { Grouped, SourceText } from './frames';
import { GridInput } from './grid-input';
import { LinkInput } from './link-input';
import { ListInput } from './list-input';
import { MediumInput, PictureInput } from './media-inputs';
import { PickInput } from './pick-input';
import { FlagInput, NumberInput, SelectInput, TextInput, TicksInput, WordingInput } from './plain-fields';
import { ProtectionInput } from './protection-input';
import { useLabels } from './use-labels';

// Loaded when it is first needed, and never by the server.
const RichTextEditor = lazy(() => import('./rich-text/rich-text-editor'));

const INPUTS: { readonly [Kind in EditorField['kind']]: ComponentType<FieldProps<Kind>> } = {
  line: TextInput,
  paragraph: TextInput,
  slug: TextInput,
  number: NumberInput,
  wording: WordingInput,
  flag: FlagInput,
  choice: SelectInput,
  select: SelectInput,
  ticks: TicksInput,
  date: DateInput,
  protection: ProtectionInput,
  pick: PickInput,
  file: PickInput,
  link: LinkInput,
  picture: PictureInput,
  video: MediumInput,
  document: MediumInput,
  richText: RichTextInput,
  group: GroupInput,
  list: (props) => <ListInput {...props} renderItem={renderItem} />,
};

function Field(props: FieldProps): ReactNode {
  const Input = INPUTS[props.field.kind] as ComponentType<FieldProps>;
  return <Input {...props} />;
}

/** Its card names a group already. */
function renderItem({ field, ...item }: FieldProps): ReactNode {
  return field.kind === 'group' ? <Fields {...item} fields={field.fields} /> : <Field {...item} field={field} />;
}

function RichTextInput(props: FieldProps<'richText'>): ReactNode {
  const standIn = <div className="control rich-editor__stand-in" />;
  return (
    <Grouped {...props}>
      <SourceText text={plainText(itemsOf(props.source) as RichText)} />
      <Suspense fallback={standIn}>
        {useHydrated() ? (
          <RichTextEditor label={props.label} value={itemsOf(props.value) as RichText} onChange={props.onChange} />
        ) : (
          standIn
        )}
      </Suspense>
    </Grouped>
  );
}

function GroupInput(props: FieldProps<'group'>): ReactNode {
  const { t } = useTranslation();
  const { field, label, value, onChange } = props;
  return (
    <Grouped {...props}>
      {isValues(value) && (
        <div className="fields__detail">
          <Fields {...props} fields={field.fields} />
        </div>
      )}
      {field.isOptional && (
        <p>
          <Button
            small
            variant="quiet"
            onClick={() => onChange(isValues(value) ? undefined : blankValues(field.fields))}
          >
            {!isValues(value) && <Plus />}{' '}
            {t(isValues(value) ? 'staff.frame.remove' : 'staff.fields.add', { name: label })}
          </Button>
        </p>
      )}
    </Grouped>
  );
}

interface FieldsProps extends Pick<FieldProps, 'path' | 'value' | 'source'> {
  readonly fields: EditorFields;
  readonly onChange: (values: Values) => void;
}

/** A form for any declared fields. It knows their kinds, and no single block or record. */
export function Fields({ fields, path, value, source, onChange }: FieldsProps): ReactNode {
  const labels = useLabels();
  const values = valuesOf(value);
  return (
    <div className="fields">
      {fieldsInUse(fields, values).map(([key, field]) => {
        if (isGrid(fields) && (key === 'head' || key === 'rows')) {
          return key === 'head' && <GridInput key={key} {...{ values, source, path, onChange }} />;
        }
        const name = field.name ?? key;
        return (
          <Field
            key={key}
            {...{ field, name }}
            label={labels.label('labels', name)}
            path={path ? `${path}.${key}` : key}
            value={values[key]}
            source={valuesOf(source)[key]}
            onChange={(next) => onChange({ ...values, [key]: next })}
          />
        );
      })}
    </div>
  );
}
