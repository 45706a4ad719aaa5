import { type Language } from '~/domain/shared/language';
import { memoizeByKey } from '~/domain/shared/memoize';
import { fail, ok, type Result } from '~/domain/shared/result';
import { looseKey } from '~/domain/transfer/spreadsheets/cells';
import { PRODUCT_STATUSES } from '../office/completeness';
import type { Heading } from './columns';
import { readCountries, writeCountries } from './countries';
import {
  field,
  fileField,
  form,
  imageField,
  imagesField,
  plainField,
  textField,
  type Field,
  type Form,
} from './fields';
import type {
  ClassificationRecord,
  DocumentRecord,
  HighlightRecord,
  ItemRecord,
  TermRecord,
  VariantRecord,
} from './records';
import { referredSlug, slugOf } from './slugs';

const MOST_POINTS = 6;

export function readPoints(text: string): Result<string, string> {
  const points = text.split(/\s*[\n|]\s*/).filter((point) => point !== '');
  if (points.length > MOST_POINTS) return fail(`the cell has ${points.length} lines, and takes at most ${MOST_POINTS}`);
  return points.length > 0 ? ok(points.join('\n')) : fail('the cell holds nothing but separators');
}

function readStatus(text: string): Result<ItemRecord['status'], string> {
  const status = PRODUCT_STATUSES.find((known) => known === looseKey(text));
  if (!status) return fail(`"${text}" is none of: ${PRODUCT_STATUSES.join(', ')}`);
  return ok(status === 'published' ? undefined : status);
}

function slugsField(heading: Heading): Field<readonly string[]> {
  function read(text: string): Result<string[], string> {
    const written = text.split(/[,;|\n]/);
    const refused = written.map(referredSlug).find((slug) => !slug.ok);
    return refused ?? ok([...new Set(written.map(slugOf))].filter((slug) => slug !== ''));
  }
  return field<readonly string[]>(heading, [], read, (slugs) => slugs.join(', '));
}

export interface Forms {
  readonly fallbackLanguage: Language;
  readonly item: Form<ItemRecord>;
  readonly variant: Form<VariantRecord>;
  readonly highlight: Form<HighlightRecord>;
  readonly document: Form<DocumentRecord>;
  readonly classification: Form<ClassificationRecord>;
  readonly term: Form<TermRecord>;
}

/** The fields of each type of row, on a site whose bare headings are in this language. */
export const formsFor = memoizeByKey((fallbackLanguage: Language): Forms => {
  const name = textField('Name', fallbackLanguage);
  const shortDescription = textField('Short description', fallbackLanguage);
  const longDescription = textField('Long description', fallbackLanguage);
  const image = imageField('Images');
  const video = fileField('Video');
  const videoImage = imageField('Video image');
  const countries = field('Countries', [], readCountries, writeCountries);

  const itemFields = {
    name,
    shortDescription,
    longDescription,
    images: imagesField('Images'),
    brand: plainField('Brand'),
    brandLogo: imageField('Brand logo'),
    countries,
    related: slugsField('Related'),
    components: slugsField('Components'),
    services: slugsField('Services'),
    status: field<ItemRecord['status']>('Catalogue status', undefined, readStatus, String),
    successor: field<string | undefined>('Successor slug', undefined, referredSlug, String),
    video,
    videoImage,
    benefits: textField('Benefits', fallbackLanguage, readPoints),
    details: textField('Details', fallbackLanguage, readPoints),
  };

  const item = form<ItemRecord, keyof typeof itemFields>(itemFields);

  const variant = form<VariantRecord, 'name' | 'imperialName'>({
    name,
    imperialName: textField('Imperial name', fallbackLanguage),
  });

  const highlight = form<HighlightRecord, keyof HighlightRecord>({
    name,
    shortDescription,
    longDescription,
    image,
    video,
    videoImage,
  });

  const document = form<DocumentRecord, keyof DocumentRecord>({
    name,
    file: fileField('File'),
    type: plainField('Document type'),
    language: plainField('Document language'),
    thumbnail: image,
  });

  const classification = form<ClassificationRecord, 'name' | 'description' | 'image' | 'countries'>({
    name,
    description: shortDescription,
    image,
    countries,
  });

  const term = form<TermRecord, 'name'>({ name });

  return { fallbackLanguage, item, variant, highlight, document, classification, term };
});
