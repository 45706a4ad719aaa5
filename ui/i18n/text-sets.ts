/** A browser gets only the texts of its area, and never those of mails. */
export const TEXT_SETS = ['public', 'portal', 'staff'] as const;

export type TextSet = (typeof TEXT_SETS)[number];

/** The texts of the customer and editor areas, which are the greater part and which a public page never shows. */
export const CLOSED_AREA_KEYS: readonly string[] = [
  'applications',
  'dashboard',
  'userAdmin',
  'invitation',
  'inventory',
  'machines',
  'record',
  'parts',
  'upkeep',
  'serviceContact',
  'tickets',
  'uploads',
  'downloadCenter',
  'locations',
  'editor',
  'translation',
];

const LEFT_OUT: Readonly<Record<TextSet, readonly string[]>> = {
  public: ['mail', 'staff', ...CLOSED_AREA_KEYS],
  portal: ['mail', 'staff'],
  staff: ['mail'],
};

export function belongsTo(set: TextSet, key: string): boolean {
  return !LEFT_OUT[set].includes(key.split('.', 1)[0] ?? '');
}
