import { canonicalJson } from '~/domain/shared/canonical-json';
import type { NamedRecords } from '~/domain/transfer/record-ledger';
import type { Forms } from './forms';
import {
  classificationKey,
  type CatalogueRecords,
  type ClassificationRecord,
  type ItemRecord,
  type SpecificationRecord,
  type TermRecord,
} from './records';
import { meansSpecification, writeSpecificationHeading } from './specification-columns';

export interface Change {
  readonly action: 'create' | 'update' | 'remove';
  /** Such as `product cs-200`. */
  readonly subject: string;
  /** What an update touches, by the template's headings. */
  readonly parts: readonly string[];
}

function differ(one: unknown, other: unknown): boolean {
  return one !== other && canonicalJson(one) !== canonicalJson(other);
}

const classificationSubject = ({ kind, slug }: ClassificationRecord): string =>
  `${kind === 'service' ? 'service ' : ''}classification ${slug}`;
const itemSubject = ({ kind, slug }: ItemRecord): string => `${kind} ${slug}`;
const termSubject = ({ id }: TermRecord): string => `term "${id}"`;

const visibilitySubject = (one: SpecificationRecord): string => `visibility of "${writeSpecificationHeading(one)}"`;
const restricted = (all: readonly SpecificationRecord[]): SpecificationRecord[] =>
  all.filter(({ visibility }) => visibility);

/** Each under the subject that a change to it has. */
export function recordsBySubject({ classifications, items, terms, specifications }: CatalogueRecords): NamedRecords {
  return new Map<string, unknown>([
    ...classifications.map((record) => [classificationSubject(record), record] as const),
    ...items.map((record) => [itemSubject(record), record] as const),
    ...restricted(specifications).map((record) => [visibilitySubject(record), record.visibility] as const),
    ...terms.map((record) => [termSubject(record), record] as const),
  ]);
}

export function changesBetween(before: CatalogueRecords, after: CatalogueRecords, forms: Forms): Change[] {
  const headings = new Map(
    [...before.specifications, ...after.specifications].map((one) => [one.id, writeSpecificationHeading(one)]),
  );
  return [
    ...compare(before.classifications, after.classifications, {
      keyOf: (classification) => classificationKey(classification),
      subjectOf: classificationSubject,
      partsOf: (old, next) => [
        ...forms.classification.differences(old, next),
        ...(old.parentSlug === next.parentSlug ? [] : ['Classification']),
      ],
    }),
    ...compare(before.items, after.items, {
      keyOf: ({ slug }) => slug,
      subjectOf: itemSubject,
      partsOf: (old, next) => itemParts(old, next, headings, forms),
    }),
    ...compare(restricted(before.specifications), restricted(after.specifications), {
      keyOf: ({ id }) => id,
      subjectOf: visibilitySubject,
      partsOf: (old, next) => (old.visibility === next.visibility ? [] : ['Catalogue status']),
    }),
    ...compare(before.terms, after.terms, {
      keyOf: ({ id }) => id,
      subjectOf: termSubject,
      partsOf: forms.term.differences,
    }),
  ];
}

/** The headings of the specifications that `after` adds for visitors to see. */
export function newSpecifications(before: CatalogueRecords, after: CatalogueRecords): string[] {
  const isKnown = (one: SpecificationRecord): boolean =>
    before.specifications.some((stored) => meansSpecification(one, stored));
  return after.specifications
    .filter((one) => one.visibility !== 'internal' && !isKnown(one))
    .map(writeSpecificationHeading);
}

/** Whether anything but the records themselves differs: their order, or how a specification is spelled. */
export function isRearranged(before: CatalogueRecords, after: CatalogueRecords): boolean {
  const outline = ({ classifications, items, specifications }: CatalogueRecords): unknown => [
    classifications.map(classificationKey),
    items.map(({ slug }) => slug),
    specifications,
  ];
  return differ(outline(before), outline(after));
}

interface Comparing<Entry> {
  keyOf(entry: Entry): string;
  subjectOf(entry: Entry): string;
  partsOf(old: Entry, next: Entry): string[];
}

function compare<Entry>(before: readonly Entry[], after: readonly Entry[], how: Comparing<Entry>): Change[] {
  const unmatched = new Map(before.map((entry) => [how.keyOf(entry), entry]));
  const changes = after.flatMap((entry): Change[] => {
    const old = unmatched.get(how.keyOf(entry));
    unmatched.delete(how.keyOf(entry));
    if (old === undefined) return [{ action: 'create', subject: how.subjectOf(entry), parts: [] }];
    const parts = old === entry ? [] : how.partsOf(old, entry);
    return parts.length > 0 ? [{ action: 'update', subject: how.subjectOf(entry), parts }] : [];
  });
  const removed = [...unmatched.values()].map((entry): Change => ({
    action: 'remove',
    subject: how.subjectOf(entry),
    parts: [],
  }));
  return [...changes, ...removed];
}

const ITEM_PARTS = [
  ['kind', 'Row type'],
  ['classifications', 'Classification'],
  ['variants', 'variants'],
  ['highlights', 'highlights'],
  ['documents', 'documents'],
] as const;

function itemParts(old: ItemRecord, next: ItemRecord, headings: ReadonlyMap<string, string>, forms: Forms): string[] {
  const values = Object.keys({ ...old.values, ...next.values }).filter((id) => old.values[id] !== next.values[id]);
  return [
    ...forms.item.differences(old, next),
    ...values.map((id) => headings.get(id) ?? id),
    ...ITEM_PARTS.filter(([key]) => differ(old[key], next[key])).map(([, label]) => label),
  ];
}
