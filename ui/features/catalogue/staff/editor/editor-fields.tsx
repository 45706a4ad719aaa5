import { ArrowDown, ArrowUp, ImagePlus, Trash2, X } from 'lucide-react';
import { use, useState, type ChangeEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImageRecord } from '~/domain/catalogue/import/records';
import { pictureOf } from '~/domain/media/image';
import type { MediaItem, MediaKind } from '~/domain/media/media-items';
import { directionOf, type Language, type Localized } from '~/domain/shared/language';
import { Button, IconButton } from '~/ui/kit/button';
import { TextArea, TextField } from '~/ui/kit/fields';
import { FormContext } from '~/ui/kit/form-state';
import { MediaPicker } from '~/ui/staff/media/media-picker';
import { withEntry } from './editing';
import '../product-office.css';

interface TranslatedFieldProps {
  /** As complaints name it. */
  readonly path: string;
  readonly label: string;
  readonly hint?: string;
  readonly rows?: number;
  readonly texts: Localized<string>;
  readonly language: Language;
  readonly onChange: (texts: Localized<string>) => void;
}

/** While it is empty, it shows the words of another language to translate from. */
export function TranslatedField({
  path,
  label,
  hint,
  rows,
  texts,
  language,
  onChange,
}: TranslatedFieldProps): ReactNode {
  const isMissing = use(FormContext)?.errors[path] !== undefined;
  const field = {
    name: isMissing ? path : `${path}.${language}`,
    label,
    hint,
    lang: language,
    dir: directionOf(language),
    value: texts[language] ?? '',
    placeholder: Object.values(texts)[0],
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      onChange(withEntry(texts, language, target.value)),
  };
  return rows ? <TextArea rows={rows} {...field} /> : <TextField autoComplete="off" {...field} />;
}

interface ListToolsProps<Entry> {
  readonly name: string;
  readonly list: readonly Entry[];
  readonly at: number;
  readonly onChange: (list: readonly Entry[]) => void;
}

/** Moves or removes one entry of a list. */
export function ListTools<Entry>({ name, list, at, onChange }: ListToolsProps<Entry>): ReactNode {
  const { t } = useTranslation();
  const others = list.toSpliced(at, 1);
  const moveTo = (place: number): void => onChange(others.toSpliced(Math.max(0, place), 0, ...list.slice(at, at + 1)));
  return (
    <div className="product-office__tools">
      {list.length > 1 && (
        <>
          <IconButton label={t('staff.products.moveUp', { name })} onClick={() => moveTo(at - 1)}>
            <ArrowUp size={16} />
          </IconButton>
          <IconButton label={t('staff.products.moveDown', { name })} onClick={() => moveTo(at + 1)}>
            <ArrowDown size={16} />
          </IconButton>
        </>
      )}
      <IconButton label={t('staff.frame.remove', { name })} onClick={() => onChange(others)}>
        <Trash2 size={16} />
      </IconButton>
    </div>
  );
}

interface PickButtonProps {
  readonly kind: MediaKind;
  readonly label: string;
  readonly onPick: (item: MediaItem) => void;
}

export function PickButton({ kind, label, onPick }: PickButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button small variant="secondary" onClick={() => setOpen(true)}>
        {kind === 'picture' && <ImagePlus />} {label}
      </Button>
      {isOpen && (
        <MediaPicker
          kind={kind}
          onClose={() => setOpen(false)}
          onPick={(item) => {
            setOpen(false);
            onPick(item);
          }}
        />
      )}
    </>
  );
}

export const imageRecordOf = ({ url, image }: MediaItem): ImageRecord => ({ ...image, url });

export function Thumbnail({ image }: { readonly image: ImageRecord }): ReactNode {
  return (
    <img
      className="product-office__thumbnail"
      src={pictureOf({ ...image, alt: '' }, 'classificationSmall').src}
      alt=""
    />
  );
}

interface PictureFieldProps {
  readonly label: string;
  readonly image?: ImageRecord;
  readonly onChange: (image?: ImageRecord) => void;
}

export function PictureField({ label, image, onChange }: PictureFieldProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="cluster">
      {image && <Thumbnail image={image} />}
      <PickButton kind="picture" label={label} onPick={(item) => onChange(imageRecordOf(item))} />
      {image && (
        <IconButton label={t('staff.frame.remove', { name: label })} onClick={() => onChange(undefined)}>
          <X size={16} />
        </IconButton>
      )}
    </div>
  );
}

interface ChosenListProps {
  readonly values: readonly string[];
  readonly nameOf: (value: string) => string;
  readonly onChange: (values: readonly string[]) => void;
}

export function ChosenList({ values, nameOf, onChange }: ChosenListProps): ReactNode {
  if (values.length === 0) return null;
  return (
    <ul className="office-rows product-office__chosen">
      {values.map((value, at) => (
        <li key={value}>
          <span className="office-text">{nameOf(value)}</span>
          <ListTools name={nameOf(value)} list={values} at={at} onChange={onChange} />
        </li>
      ))}
    </ul>
  );
}
