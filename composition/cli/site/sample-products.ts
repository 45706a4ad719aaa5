import { stringify } from 'csv-stringify/sync';
import type { Language, Localized } from '~/domain/shared/language';

/** For each language that gets sample texts, the language that they are written in. The fallback language is first. */
export type Samples = ReadonlyMap<Language, Language>;

type Wording = Localized<string>;

const MACHINES: Wording = { en: 'Machines', de: 'Maschinen', it: 'Macchine', pl: 'Maszyny' };
const BENCH: Wording = { en: 'Bench machines', de: 'Tischmaschinen', it: 'Macchine da banco', pl: 'Maszyny stołowe' };

const SPECIFICATIONS: readonly { readonly name: Wording; readonly unit: string }[] = [
  {
    name: { en: 'Working width', de: 'Arbeitsbreite', it: 'Larghezza di lavoro', pl: 'Szerokość robocza' },
    unit: 'mm',
  },
  { name: { en: 'Power', de: 'Leistung', it: 'Potenza', pl: 'Moc' }, unit: 'kW' },
  { name: { en: 'Weight', de: 'Gewicht', it: 'Peso', pl: 'Masa' }, unit: 'kg' },
];

const PRODUCTS: readonly { readonly model: number; readonly summary: Wording; readonly figures: readonly string[] }[] =
  [
    {
      model: 100,
      summary: { en: 'The small one.', de: 'Die Kleine.', it: 'La piccola.', pl: 'Mniejsza.' },
      figures: ['50–300', '1.5', '85'],
    },
    {
      model: 200,
      summary: { en: 'The large one.', de: 'Die Große.', it: 'La grande.', pl: 'Większa.' },
      figures: ['100–600', '4', '240'],
    },
  ];

/** A new site's `catalogue/products.csv`. */
export function sampleProducts(samples: Samples): string {
  const headings = (name: string): string[] =>
    [...samples.keys()].map((language, index) => (index === 0 ? name : `${name} (${language})`));
  const cells = (wording: Wording): string[] => [...samples.values()].map((sample) => wording[sample] ?? '');
  const main = (wording: Wording): string => cells(wording)[0] ?? '';

  const header = [
    'Row type',
    'Slug',
    'Classification',
    ...headings('Name'),
    ...headings('Short description'),
    'Images',
    ...SPECIFICATIONS.map(({ name, unit }) => `${main(name)} (${unit})`),
  ];
  const rows = [
    ['classification', '', '', ...cells(MACHINES)],
    ['classification', '', main(MACHINES), ...cells(BENCH)],
    ...PRODUCTS.map(({ model, summary, figures }) => [
      'product',
      `model-${model}`,
      `${main(MACHINES)} > ${main(BENCH)}`,
      ...cells({}).with(0, `Model ${model}`),
      ...cells(summary),
      '',
      ...figures,
    ]),
    ...(samples.size > 1 ? SPECIFICATIONS.map(({ name }) => ['term', '', '', ...cells(name)]) : []),
  ];
  return stringify([header, ...rows.map((row) => header.map((_heading, index) => row[index] ?? ''))]);
}
