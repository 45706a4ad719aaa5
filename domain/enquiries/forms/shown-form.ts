import { MEGABYTE } from '~/domain/shared/sizes';
import { textKey, type Texts } from '~/domain/shared/texts';
import type { Locale } from '~/domain/sites/locale';
import { countryOptions } from '~/domain/sites/world-countries';
import type { FormDeclaration } from './declaration';
import { fileRulesOf, isHidden, type FieldType, type FileField, type FormField } from './fields';
import type { FormProducts } from './form-products';
import type { Forms } from './forms';
import { sayingIn } from './wording';

export interface ShownField {
  readonly name: string;
  readonly type: FieldType | 'hidden';
  readonly label: string;
  readonly hint?: string;
  readonly required?: boolean;
  readonly half?: boolean;
  /** A phone's keypad for decimals may lack the minus. */
  readonly canBeNegative?: boolean;
  readonly options?: readonly { readonly value: string; readonly label: string }[];
  readonly files?: {
    readonly accept: string;
    readonly multiple: boolean;
    readonly largestBytes: number;
    /** So that the browser can refuse before it uploads. */
    readonly tooLarge: string;
  };
}

/** A form in the visitor's language, without its recipients. */
export interface ShownForm {
  readonly name: string;
  readonly title: string;
  readonly lead?: string;
  readonly submit: string;
  readonly sent: string;
  readonly compact?: boolean;
  readonly fields: readonly ShownField[];
}

export type ShowForm = (name: string, locale: Locale) => Promise<ShownForm | undefined>;

interface Ports {
  readonly forms: Forms;
  readonly formProducts: Pick<FormProducts, 'offered'>;
  readonly texts: Texts;
}

export function describeExtensions(extensions: readonly string[]): string {
  return extensions.join(', ').toUpperCase();
}

export function createShowForm({ forms, formProducts, texts }: Ports): ShowForm {
  async function show(form: FormDeclaration, locale: Locale): Promise<ShownForm> {
    const { language } = locale;
    const say = sayingIn(locale, texts);

    async function optionsOf(field: FormField): Promise<ShownField['options']> {
      if (field.type === 'country') return countryOptions(language);
      if (field.type === 'product') {
        return (await formProducts.offered(locale)).map(({ slug, name }) => ({ value: slug, label: name }));
      }
      return 'options' in field
        ? field.options.map(({ value, label }) => ({ value, label: say(label ?? value) }))
        : undefined;
    }

    function withFileRules(shown: ShownField, field: FileField): ShownField {
      const { extensions, megabytes, maxFiles } = fileRulesOf(field);
      const limits = texts.translate(language, 'enquiries.fileHint', {
        types: describeExtensions(extensions),
        megabytes,
      });
      const complaint = texts.translate(language, 'enquiries.errors.fileSize', { megabytes });
      return {
        ...shown,
        hint: shown.hint === undefined ? limits : `${shown.hint} ${limits}`,
        files: {
          accept: extensions.map((extension) => `.${extension}`).join(),
          multiple: maxFiles > 1,
          largestBytes: megabytes * MEGABYTE,
          tooLarge: texts.translate(language, 'enquiries.errors.about', { label: shown.label, complaint }),
        },
      };
    }

    async function showField(field: FormField): Promise<ShownField> {
      const { name, type, label, hint, required, half } = field;
      const shown: ShownField = {
        name,
        type: isHidden(field) ? 'hidden' : type,
        label: say(label),
        hint: hint && say(hint),
        required,
        half,
        ...(field.type === 'number' && { canBeNegative: (field.min ?? -1) < 0 }),
        options: await optionsOf(field),
      };
      return field.type === 'file' ? withFileRules(shown, field) : shown;
    }

    return {
      name: form.id,
      title: say(form.title),
      lead: form.lead && say(form.lead),
      submit: say(form.submit ?? { text: textKey('enquiries.expert.submit') }),
      sent: say(form.sent ?? { text: textKey('enquiries.oss.sent') }),
      compact: form.compact,
      fields: await Promise.all(form.fields.map(showField)),
    };
  }

  return async (name, locale) => {
    const form = (await forms.all()).get(name);
    return form && show(form, locale);
  };
}
