import { z } from 'zod';
import { isLimitedToSites, type Actor } from '../../access/actor';
import type { ContentPort } from '../../content/content-port';
import { isSlug } from '../../content/pages/page';
import { SUBSCRIBE_FORM } from '../../enquiries/addresses';
import type { Forms } from '../../enquiries/forms/forms';
import { mediaUrlsIn, type MediaItems } from '../../media/media-items';
import { ENGLISH } from '../../shared/language';
import { LANGUAGES } from '../../shared/language-codes';
import type { PublishingStore } from '../publishing-store';
import type { PageOutlines } from '../tree/page-outlines';
import { barredAmong, type BarringPorts } from './barred-files';
import type { Source } from './editor-fields';
import type { Complaints, FieldReading, Reference } from './read-fields';

export interface JudgingPorts extends BarringPorts {
  readonly publishingStore: Pick<PublishingStore, 'records'>;
  readonly mediaItems: Pick<MediaItems, 'find'>;
  readonly pageOutlines: Pick<PageOutlines, 'byIds'>;
  readonly contentSource: Pick<ContentPort, 'files' | 'systemData' | 'storyCategories' | 'storyContacts'>;
  readonly forms: Forms;
}

export interface Author {
  readonly actor: Actor;
  /** The files that the page or the record offers already, and may go on offering. */
  readonly heldSlugs: readonly string[];
}

export interface Judged<Value> {
  readonly value: Value;
  readonly complaints: Complaints;
}

export interface JudgedFields<Value> extends Judged<Value> {
  /** Of the pages that it names. */
  readonly pageIds: readonly string[];
}

/** Reads what was typed, and looks up all that it names. Nothing if it has a shape that no form sends. */
export async function judgeFields<Value>(
  typed: unknown,
  read: (reading: FieldReading) => Value,
  author: Author,
  ports: JudgingPorts,
): Promise<JudgedFields<Value> | undefined> {
  const items = await ports.mediaItems.find(mediaUrlsIn(typed));
  const reading: FieldReading = {
    media: new Map(items.map((item) => [item.url, item])),
    complaints: {},
    references: [],
  };
  const value = unlessMalformed(() => read(reading));
  if (value === undefined) return undefined;

  const certain = reading.references.filter(({ isSeeming }) => !isSeeming);
  for (const source of new Set(certain.map((reference) => reference.source))) {
    const references = certain.filter((reference) => reference.source === source);
    const known = await knownAmong(
      source,
      references.map((reference) => reference.value),
      ports,
    );
    for (const { path } of references.filter((one) => !known.includes(one.value)))
      reading.complaints[path] ??= 'unknown';
  }
  for (const { path } of await barredTo(author, reading.references, ports)) reading.complaints[path] ??= 'unknown';
  const pageIds = reading.references.filter(({ source }) => source === 'page').map((reference) => reference.value);
  return { value, pageIds, complaints: reading.complaints };
}

export function unlessMalformed<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof z.ZodError) return undefined;
    throw error;
  }
}

async function barredTo(
  { actor, heldSlugs }: Author,
  references: readonly Reference[],
  ports: JudgingPorts,
): Promise<Reference[]> {
  const added = references.filter(({ source, value }) => source === 'file' && !heldSlugs.includes(value));
  if (added.length === 0 || !isLimitedToSites(actor)) return [];
  const { files } = await ports.publishingStore.records();
  const barred = await barredAmong(
    files.filter(({ slug }) => added.some(({ value }) => value === slug)),
    actor,
    ports,
  );
  return added.filter(({ value }) => barred.has(value));
}

async function knownAmong(source: Source, values: readonly string[], ports: JudgingPorts): Promise<readonly string[]> {
  const { contentSource: content } = ports;
  switch (source) {
    case 'page':
      return (await ports.pageOutlines.byIds(values)).map(({ id }) => id);
    case 'file':
      return (await content.files(values, ENGLISH, 'DRAFT')).map(({ slug }) => slug);
    case 'form':
      return [SUBSCRIBE_FORM, ...(await ports.forms.all()).keys()];
    case 'country':
      return (await content.systemData()).countries.map(({ countryCode }) => countryCode);
    case 'language':
      return LANGUAGES;
    case 'category':
      return (await content.storyCategories(ENGLISH)).map(({ slug }) => slug);
    case 'contact':
      return (await content.storyContacts(ENGLISH)).map(({ id }) => id);
    // The catalogue may be remote and changes on its own. The review names a product that has gone.
    case 'product':
    case 'service':
      return values.filter(isSlug);
  }
}
