import { fingerprint } from '~/domain/shared/fingerprint';
import type { Language } from '~/domain/shared/language';
import { followingOf } from './follow-references';
import { indexBy, segmentsOf, type Segment } from './segments';
import type { Alignment, TranslatablePage, TranslationRecord, TranslationState } from './translation-port';

export interface SegmentProgress {
  readonly source: Segment;
  readonly isCurrent: boolean;
  /** What the language says in its place, current or not. */
  readonly translation?: Segment;
}

/** How far one language of a page has come, judged against today's source. */
export interface Progress {
  readonly language: Language;
  readonly record: TranslationRecord & { readonly alignment: Alignment };
  readonly segments: readonly SegmentProgress[];
  readonly hasText: boolean;
  /** Whether its text renders all of the source, and nothing that the source has dropped. */
  readonly isCurrent: boolean;
  /** The blocks whose pictures, files or links have not followed the source's. */
  readonly behind: ReadonlySet<string>;
}

export function targetLanguagesOf({ facts }: Pick<TranslatablePage, 'facts'>): Language[] {
  return [...new Set(facts.translationTargetLanguages)].filter(
    (language) => !facts.isBinned && language !== facts.translationSourceLanguage,
  );
}

export function progressOf(page: TranslatablePage, language: Language): Progress {
  const { facts, texts } = page;
  const sources = segmentsOf(facts, texts[facts.translationSourceLanguage]);
  const targets = segmentsOf(facts, texts[language]);
  const stored = page.records[language];
  const pairs = pairUp(sources, targets, stored?.alignment);
  const known = stored?.alignment && (stored.alignment.borrowed ?? []);
  const { behind, notes, hasFollowed } = followingOf(texts[language], texts[facts.translationSourceLanguage], known);
  const alignment = alignmentOf(sources, targets, pairs, notes);

  const targetsById = indexBy('id', targets);
  const taken = new Set(sources.map(({ id }) => pairs[id]));
  const spareByPlace = indexBy(
    'place',
    targets.filter(({ id }) => !taken.has(id)),
  );
  const segments = sources.map((source) => {
    const targetId = pairs[source.id];
    const translation = targetId === undefined ? spareByPlace.get(source.place) : targetsById.get(targetId);
    return { source, isCurrent: targetId !== undefined, translation };
  });

  const isWorded = segments.every((segment) => segment.isCurrent) && Object.keys(pairs).length === sources.length;
  const isCurrent = isWorded && behind.size === 0;
  const record = { ...stored, alignment, state: stateOf(stored, alignment, isCurrent, hasFollowed) };
  return { language, record, segments, hasText: targets.length > 0, isCurrent, behind };
}

export function alignmentOf(
  sources: readonly Segment[],
  targets: readonly Segment[],
  pairs: Alignment['pairs'],
  borrowed: readonly string[],
): Alignment {
  const paired = new Set(Object.values(pairs));
  return {
    sourceVersion: fingerprint(sources.map(({ id }) => id)),
    pairs,
    leftovers: targets.map(({ id }) => id).filter((id) => !paired.has(id)),
    ...(borrowed.length > 0 && { borrowed }),
  };
}

/** A passage that was written by hand, in a site folder or in Hygraph, translates what the source now says in its place. */
function pairUp(sources: readonly Segment[], targets: readonly Segment[], known?: Alignment): Alignment['pairs'] {
  if (targets.length === 0) return {};
  const byPlace = indexBy('place', targets);
  const seen = new Set([...Object.values(known?.pairs ?? {}), ...(known?.leftovers ?? [])]);
  if (!known || seen.size === 0) {
    return Object.fromEntries(sources.map(({ id, place }) => [id, byPlace.get(place)?.id ?? '']));
  }

  const present = indexBy('id', targets);
  const pairs = Object.fromEntries(Object.entries(known.pairs).filter(([, targetId]) => present.has(targetId)));
  for (const { id, place } of sources) {
    const inPlace = byPlace.get(place);
    const hasLostItsPair = id in known.pairs && !(id in pairs);
    if (known.pairs[id] === '') pairs[id] = '';
    if (inPlace && (hasLostItsPair || !seen.has(inPlace.id))) pairs[id] = inPlace.id;
  }
  return pairs;
}

function stateOf(
  stored: TranslationRecord | undefined,
  now: Alignment,
  isCurrent: boolean,
  hasFollowed: boolean,
): TranslationState {
  const settled = settledState(isCurrent);
  if (!stored) return settled;
  const before = stored.alignment ?? now;
  const hasSourceChanged = before.sourceVersion !== now.sourceVersion;
  const hasCaughtUp = stored.state === 'MarkedForTranslation' && hasFollowed;
  const wasRewritten = hasCaughtUp || fingerprint(before.pairs) !== fingerprint(now.pairs);
  if (stored.state === 'Translated' || hasSourceChanged) return settled;
  return wasRewritten && isCurrent ? settled : stored.state;
}

/** The state outside a round of translation. */
export function settledState(isCurrent: boolean): TranslationState {
  return isCurrent ? 'Translated' : 'MarkedForTranslation';
}

export function pageStateOf(states: readonly TranslationState[]): TranslationState {
  return states.includes('InProgress') ? 'InProgress' : settledState(states.every((state) => state === 'Translated'));
}
