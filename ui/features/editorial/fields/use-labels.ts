import { useTranslation } from 'react-i18next';
import type { TextKey } from '~/domain/shared/texts';

type Group = 'labels' | 'blocks' | 'items' | 'options';

export interface Labels {
  /** A key without a text is spelt out, so that a new block needs none. */
  label(group: Group, key: string): string;
  hint(group: 'hints' | 'blockHints', key: string): string | undefined;
  complaint(code: string): string;
}

const spelledOut = (key: string): string =>
  key
    .replaceAll(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/^./, (first) => first.toUpperCase());

export function useLabels(): Labels {
  const { t, i18n } = useTranslation();
  const textOf = (group: string, key: string): string | undefined =>
    /^[\w-]+$/.test(key) && i18n.exists(`staff.fields.${group}.${key}`)
      ? t(`staff.fields.${group}.${key}` as TextKey)
      : undefined;
  return {
    label: (group, key) => textOf(group, key) ?? spelledOut(key),
    hint: textOf,
    complaint: (code) => textOf('complaints', code) ?? code,
  };
}
