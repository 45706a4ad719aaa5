import { lineText, type Line } from '~/domain/content/blocks/rich-text';
import type { PageText } from '~/domain/content/pages/page';
import { canonicalJson } from '~/domain/shared/canonical-json';
import type { Timestamp } from '~/domain/shared/clock';
import { fingerprint } from '~/domain/shared/fingerprint';
import type { Language } from '~/domain/shared/language';
import { composeText, lostBesidesWording } from './compose-text';
import { notesOfCaughtUp } from './follow-references';
import { freeSlug, slugOf, type Neighbourhood } from './free-slug';
import { judgeUnit, type Verdict } from './judge-unit';
import { titleOf } from './page-translation';
import { alignmentOf, progressOf, type Progress } from './progress';
import { hasOwnSlug, indexBy, segmentsOf, SLUG_PLACE, type Segment } from './segments';
import type { ReturnedUnit } from './translation-files';
import type { TranslatablePage, TranslationChange, TranslationState } from './translation-port';

export interface ReviewedSegment extends Omit<Verdict, 'line'> {
  readonly outcome: 'created' | 'updated' | 'unchanged' | 'skipped';
}

/** What an import does to one language of one page. */
export interface PageImport {
  readonly pageId: string;
  readonly title: string;
  readonly language: Language;
  readonly state: TranslationState;
  readonly segments: readonly ReviewedSegment[];
  /** Passages, blocks and addresses of the present text that have no place in the source, and go. */
  readonly dropped: readonly string[];
}

export interface ImportPlan {
  readonly review: PageImport;
  readonly change?: TranslationChange;
}

interface Circumstances {
  readonly around: Neighbourhood;
  readonly now: Timestamp;
}

export function planImport(
  page: TranslatablePage,
  language: Language,
  units: readonly ReturnedUnit[],
  { around, now }: Circumstances,
): ImportPlan {
  const { facts, texts } = page;
  const progress = progressOf(page, language);
  const sources = progress.segments.map(({ source }) => source);
  const sourcesById = indexBy('id', sources);
  const languages = { source: facts.translationSourceLanguage, target: language };
  const verdicts = units.map((unit) => judgeUnit(unit, sourcesById.get(unit.id), languages));
  const taken = new Map(verdicts.flatMap(({ id, line }) => (line ? [[id, line] as const] : [])));
  const heading = { pageId: facts.id, title: titleOf(page), language };

  const source = texts[facts.translationSourceLanguage];
  if (!source || taken.size === 0) {
    return { review: { ...heading, state: progress.record.state, segments: verdicts.map(skipped), dropped: [] } };
  }

  const { borrowed = [] } = progress.record.alignment;
  const present = {
    text: texts[language],
    behind: progress.behind,
    isBorrowed: (address: string) => borrowed.includes(fingerprint(address)),
  };
  const composed = composeText(source, linesByPlace(progress, taken), present);
  const slug = hasOwnSlug(facts, source)
    ? freeSlug(validSlug(composed.slug, source, texts[language]), facts, language, around)
    : (texts[language] ?? source).slug;
  const text = { ...composed, slug };
  const targets = segmentsOf(facts, text);
  const targetsByPlace = indexBy('place', targets);

  const done = progress.segments.filter(
    ({ source: { id }, isCurrent, translation }) => taken.has(id) || (isCurrent && translation),
  );
  const pairs = Object.fromEntries(done.map(({ source: { id, place } }) => [id, targetsByPlace.get(place)?.id ?? '']));
  const isComplete = done.length === sources.length;
  const unfinished = progress.record.state === 'InProgress' ? 'InProgress' : 'MarkedForTranslation';
  const record = {
    ...progress.record,
    alignment: alignmentOf(sources, targets, pairs, notesOfCaughtUp(text, source, borrowed)),
    ...(isComplete ? ({ state: 'Translated', importedAt: now } as const) : ({ state: unfinished } as const)),
  };

  const hasNewText = canonicalJson(text) !== canonicalJson(texts[language]);
  const segments = reviewSegments(verdicts, progress, targetsByPlace);
  const dropped = [...droppedFrom(page, progress), ...lostBesidesWording(present, text)];
  return {
    review: { ...heading, state: record.state, segments, dropped },
    change: { pageId: facts.id, language, record, ...(hasNewText && { text }) },
  };
}

function linesByPlace({ segments }: Progress, taken: ReadonlyMap<string, Line>): Map<string, Line> {
  return new Map(
    segments.map(({ source, translation }) => [source.place, taken.get(source.id) ?? translation?.line ?? source.line]),
  );
}

/** A slug that the page has already stays as its author spelled it. */
function validSlug(written: string, source: PageText, before: PageText | undefined): string {
  if (written === source.slug || written === before?.slug) return written;
  return slugOf(written) || (before ?? source).slug;
}

function skipped({ id, source, target, flags }: Verdict): ReviewedSegment {
  return { id, source, target, flags, outcome: 'skipped' };
}

function reviewSegments(
  verdicts: readonly Verdict[],
  progress: Progress,
  targetsByPlace: ReadonlyMap<string, Segment>,
): ReviewedSegment[] {
  const before = new Map(progress.segments.map((segment) => [segment.source.id, segment]));
  return verdicts.map((verdict) => {
    const { source, translation, isCurrent } = before.get(verdict.id) ?? {};
    const written = verdict.line && source && targetsByPlace.get(source.place);
    if (!written) return skipped(verdict);

    const target = lineText(written.line);
    const isAdjusted = written.place === SLUG_PLACE && target !== verdict.target;
    const flags = isAdjusted ? [...verdict.flags, 'adjustedSlug' as const] : verdict.flags;
    const isSame = isCurrent && canonicalJson(translation?.line) === canonicalJson(written.line);
    const outcome = translation ? (isSame ? 'unchanged' : 'updated') : 'created';
    return { id: verdict.id, source: verdict.source, target, flags, outcome };
  });
}

function droppedFrom({ facts, texts }: TranslatablePage, { language, segments }: Progress): string[] {
  const placed = new Set(segments.map(({ translation }) => translation?.id));
  return segmentsOf(facts, texts[language])
    .filter(({ id }) => !placed.has(id))
    .map(({ line }) => lineText(line));
}
