import type { StagedPage } from '../../content/import/snapshot';
import type { PageDocument } from '../../content/pages/page';
import type { Language } from '../../shared/language';
import { alignmentOf, progressOf, targetLanguagesOf } from '../../translation/progress';
import { nameOfPlace, segmentsOf } from '../../translation/segments';
import type { TranslatablePage } from '../../translation/translation-port';
import { unrecordedProgress } from '../../translation/translation-rounds';
import type { Values } from '../fields/editor-fields';
import { differencesBetween, type Difference } from '../versions/differences';
import type { DraftPorts } from './change-draft';
import { copyOf, type WorkingBlock } from './working-copy';

/** What a translator sees beside the form. */
export interface SourceView {
  readonly language: Language;
  /** Whether the translation renders it as it now stands. */
  readonly isCurrent: boolean;
  readonly heading: { readonly values: Values; readonly isCurrent: boolean };
  readonly blocks: readonly { readonly block: WorkingBlock; readonly isCurrent: boolean }[];
  /** Since the translation was last up to date. Empty if the source was changed elsewhere than in the browser. */
  readonly changes: readonly Difference[];
}

type Ports = Pick<DraftPorts, 'translationPort' | 'pageNotes'>;

export async function sourceViewOf(
  page: StagedPage,
  language: Language,
  ports: Ports,
): Promise<SourceView | undefined> {
  const { facts, texts } = page.draft;
  const text = texts[facts.translationSourceLanguage];
  if (!text || language === facts.translationSourceLanguage) return undefined;
  const [translatable] = await ports.translationPort.pages([facts.id]);
  if (!translatable) return undefined;

  const { segments, isCurrent } = progressOf(translatable, language);
  const isRendered = (owner: string): boolean =>
    segments.every((segment) => segment.isCurrent || !segment.source.place.startsWith(nameOfPlace([owner, ''])));
  const earlier = isCurrent ? undefined : (await ports.pageNotes.of('translatedSource', facts.id))[language];

  return {
    language: facts.translationSourceLanguage,
    isCurrent,
    heading: { values: copyOf({ facts, text }).heading, isCurrent: isRendered('page') },
    blocks: text.blocks.map((block) => ({ block, isCurrent: isRendered(block.id) })),
    changes: earlier ? differencesBetween({ facts, text: earlier }, { facts, text }) : [],
  };
}

/** Before the source changes: notes what each language that is up to date is a translation of. */
export async function rememberSource(pageId: string, { translationPort, pageNotes }: Ports): Promise<void> {
  for (const page of await translationPort.pages([pageId])) {
    const source = page.texts[page.facts.translationSourceLanguage];
    await translationPort.save(unrecordedProgress([page]));
    for (const language of targetLanguagesOf(page).filter(
      (one) => page.texts[one] && progressOf(page, one).isCurrent,
    )) {
      await pageNotes.put('translatedSource', pageId, language, source);
    }
  }
}

export async function recordProgress(pageId: string, { translationPort }: Ports): Promise<void> {
  await translationPort.save(unrecordedProgress(await translationPort.pages([pageId])));
}

/** Puts on record that the language's text translates all of the source, or, being a copy of it, none. */
export async function recordAs(
  state: 'Translated' | 'MarkedForTranslation',
  { facts, texts }: PageDocument,
  language: Language,
  { translationPort }: Ports,
): Promise<void> {
  const [stored] = await translationPort.pages([facts.id]);
  const { alignment } = progressOf({ facts, texts, records: {} }, language).record;
  const [sources, targets] = [
    segmentsOf(facts, texts[facts.translationSourceLanguage]),
    segmentsOf(facts, texts[language]),
  ];
  const record = {
    ...stored?.records[language],
    state,
    alignment: state === 'Translated' ? alignment : alignmentOf(sources, targets, {}, alignment.borrowed ?? []),
  };
  await translationPort.save([{ pageId: facts.id, language, record }]);
}

/** A block that was copied from the source is not thereby translated. */
export async function recordTyping(
  before: TranslatablePage,
  draft: PageDocument,
  language: Language,
  ports: Ports,
): Promise<void> {
  const { facts, texts } = draft;
  const { record } = progressOf(before, language);
  const oldBlockIds = new Set(before.texts[language]?.blocks.map(({ id }) => id));
  const newBlocks = texts[language]?.blocks.filter(({ id }) => !oldBlockIds.has(id)) ?? [];
  const sourceIds = new Set(segmentsOf(facts, texts[facts.translationSourceLanguage]).map(({ id }) => id));
  const copied = segmentsOf(facts, texts[language])
    .filter(
      ({ id, place }) => sourceIds.has(id) && newBlocks.some((block) => place.startsWith(nameOfPlace([block.id, '']))),
    )
    .map(({ id }) => id);
  const alignment = { ...record.alignment, leftovers: [...record.alignment.leftovers, ...copied] };
  const typed = progressOf({ ...draft, records: { [language]: { ...record, alignment } } }, language);
  await ports.translationPort.save([{ pageId: facts.id, language, record: typed.record }]);
}
