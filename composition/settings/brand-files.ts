import type { Settings } from './settings';

export const BRAND_FOLDER = 'brand';

/** The files in the brand folder that the settings name. */
export function brandFilesOf({ company, directory }: Pick<Settings, 'company' | 'directory'>): string[] {
  const { logo, icon, fonts } = company.brand;
  const pictures = Object.values(directory.tiles).map(({ picture }) => picture);
  return [logo?.file, logo?.onDark, icon, fonts.text, fonts.headings, ...pictures].filter((file) => file !== undefined);
}
