import { useTranslation } from 'react-i18next';
import { mapRichText, plainText, type RichText } from '~/domain/content/blocks/rich-text';
import { linkedFileSlugs } from '~/domain/content/files/file-mentions';
import { WHOLE_DAY } from '~/domain/content/pages/embargo';
import {
  fieldsInUse,
  itemsOf,
  textOf,
  valuesOf,
  type EditorField,
  type EditorFields,
} from '~/domain/editorial/fields/editor-fields';
import type { Image } from '~/domain/media/image';
import { fileNameOf } from '~/domain/media/media-items';
import { inLanguage, type Localized } from '~/domain/shared/language';
import { destinationOf, type Link } from '~/domain/sites/addresses/link';
import { useFormat } from '~/ui/kit/use-format';
import { useFormSetting, type FormSetting, type Listed } from './form-setting';
import { useLabels } from './use-labels';
import { useNames } from './use-names';

export interface Words {
  /** Any value as a person would read it out. */
  of(field: EditorField, value: unknown): string;
  /** The few words by which a closed block or item is known. */
  summaryOf(fields: EditorFields, values: unknown): string;
  destination(link: Link): string;
}

const NAMING_KINDS = new Set(['line', 'paragraph', 'richText', 'wording', 'link', 'pick']);

/** One text stands for every language. */
export function versionsOfWording(value: unknown, { sayings, fallbackLanguage }: FormSetting): Localized<string> {
  if (typeof value === 'string') return { [fallbackLanguage]: value };
  const key = valuesOf(value)['text'];
  return typeof key === 'string' ? (sayings?.[key] ?? {}) : (valuesOf(value) as Localized<string>);
}

export function useWords(): Words {
  const { t } = useTranslation();
  const [format, labels, nameOf, setting] = [useFormat(), useLabels(), useNames(), useFormSetting()];
  const listedName = (source: keyof Listed, value: unknown): string =>
    setting.listed[source].find((option) => option.value === value)?.label ?? textOf(value);
  const pictureWords = ({ url, alt }: Image): string => [fileNameOf(url), alt].filter(Boolean).join(': ');

  function destination(link: Link): string {
    const [file] = linkedFileSlugs([link]);
    if (file !== undefined) return nameOf('file', file);
    return link.kind === 'path' || link.kind === 'external'
      ? destinationOf(link)
      : nameOf(link.kind, destinationOf(link));
  }

  function richWords(text: RichText): string {
    const beside: string[] = [];
    mapRichText(text, {
      link: (link) => beside.push(`→ ${destination(link)}`),
      image(image) {
        beside.push(pictureWords(image));
        return image;
      },
    });
    return [plainText(text), ...beside].join('\n');
  }

  function of(field: EditorField, value: unknown): string {
    if (value === undefined || value === null) return '';
    switch (field.kind) {
      case 'richText':
        return richWords(value as RichText);
      case 'picture':
        return pictureWords(value as Image);
      case 'link':
        return [(value as Link).text, destination(value as Link)].filter(Boolean).join(' → ');
      case 'file':
        return nameOf('file', textOf(value));
      case 'pick':
        return nameOf(field.source, textOf(value));
      case 'select':
        return listedName(field.source, value);
      case 'ticks':
        return itemsOf(value)
          .map((one) => listedName(field.source, one))
          .join(', ');
      case 'choice':
        return field.options ? labels.label('options', textOf(value)) : listedName('form', value);
      case 'flag':
        return t(value === true ? 'staff.fields.yes' : 'staff.fields.no');
      case 'number':
        return JSON.stringify(value);
      case 'date':
        return textOf(value) && (textOf(value).endsWith(WHOLE_DAY) ? format.date : format.dateTime)(textOf(value));
      case 'protection': {
        const { kind, role } = valuesOf(value);
        return `${labels.label('options', textOf(kind))} ${listedName('role', role)}`.trim();
      }
      case 'document':
        return fileNameOf(textOf(value));
      case 'wording':
        return inLanguage(versionsOfWording(value, setting), setting) ?? '';
      case 'list':
        return itemsOf(value)
          .map((item) => of(field.of, item))
          .join(field.of.role ? ' · ' : '\n');
      case 'group':
        return fieldsInUse(field.fields, valuesOf(value))
          .filter(([key]) => valuesOf(value)[key] !== false)
          .map(([key, one]) =>
            one.kind === 'flag' && valuesOf(value)[key] ? labels.label('labels', key) : of(one, valuesOf(value)[key]),
          )
          .filter(Boolean)
          .join('\n');
      default:
        return textOf(value);
    }
  }

  function summaryOf(fields: EditorFields, values: unknown): string {
    const { title, ...others } = fields;
    for (const [key, field] of Object.entries({ ...(title && { title }), ...others })) {
      const value = valuesOf(values)[key];
      const words = NAMING_KINDS.has(field.kind) || key === 'form' ? of(field, value).trim() : '';
      if (words !== '') return words.split('\n')[0]?.slice(0, 120) ?? '';
    }
    return '';
  }

  return { of, summaryOf, destination };
}
