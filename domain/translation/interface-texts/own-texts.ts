import { granted, may, type Actor } from '~/domain/access/actor';
import type { Write } from '~/domain/access/write';
import { EVERYTHING_CHANGED, type ContentEvents } from '~/domain/content/content-changed';
import { ENGLISH, inListOrder, languagesOf, preferring, type Language, type Localized } from '~/domain/shared/language';
import { fail, ok, type Result } from '~/domain/shared/result';
import { counterpartOf, keysFor, mainLanguageOf, type FlatTexts } from '~/domain/shared/text-fallback';
import type { RecordsReport } from '~/domain/transfer/edit-guard';
import { describeCounts, refusedImport, type Problem } from '~/domain/transfer/import-report';
import type { NamedRecords } from '~/domain/transfer/record-ledger';
import { englishOf, flawOf, tidied, usableTexts } from './text-rules';

/** The texts that the product and the settings give in a language, before the maker words any. */
export type GivenTexts = (language: Language) => FlatTexts;

export interface TextChange {
  readonly language: Language;
  readonly key: string;
  /** Without one, the maker's text is removed, and the given one shows again. */
  readonly text?: string;
}

export interface OwnTextStore {
  all(): Promise<Localized<FlatTexts>>;
  change(changes: readonly TextChange[]): Promise<void>;
}

export interface TextEdit extends TextChange {
  /** Where it was written, for a problem to name. */
  readonly place: Omit<Problem, 'cause'>;
}

export interface TextEntry {
  readonly key: string;
  /** What a translator starts from: the fallback language's text, or else the English one. */
  readonly source: string;
  readonly given?: string;
  readonly own?: string;
}

export interface Rewording extends Required<TextChange> {
  /** The maker's own text that the writer saw, or empty. */
  readonly seen: string;
}

export interface RewordingRefusal {
  readonly code: 'notFound' | 'conflict' | 'invalid';
  /** The text that was saved meanwhile, or what is wrong with this one. */
  readonly reason?: string;
}

export interface SaveOptions {
  /** As the audit trail names the change: a file, or a screen. */
  readonly subject: string;
  readonly dryRun?: boolean;
  /** The edits are all of the maker's texts, so any other is removed. */
  readonly prune?: boolean;
}

/** The interface texts that a maker words itself, over and beside those that the product ships. */
export interface OwnTexts {
  /** Every text that the language needs, and any other that the maker has worded in it. */
  list(actor: Actor, language: Language): Promise<Result<TextEntry[], 'forbidden'>>;
  sourceLanguageFor(language: Language): Language;
  /** All or nothing. Running servers show the result at once. */
  save(actor: Actor, edits: readonly TextEdit[], options: SaveOptions): Promise<Result<RecordsReport, 'forbidden'>>;
  /** One text. An empty one, or the given one, removes the maker's own. */
  reword(actor: Actor, rewording: Rewording): Promise<Result<void, 'forbidden' | RewordingRefusal>>;
}

interface Ports {
  readonly ownTextStore: OwnTextStore;
  readonly givenTexts: GivenTexts;
  readonly fallbackLanguage: Language;
  /** Its transactions take turns. */
  readonly write: Write;
  readonly contentEvents: ContentEvents;
}

const nameOf = ({ language, key }: TextChange): string => `text ${key} (${language})`;

function listed(stored: Localized<FlatTexts>): TextChange[] {
  return languagesOf(stored).flatMap((language) =>
    Object.entries(stored[language] ?? {}).map(([key, text]) => ({ language, key, text })),
  );
}

export function textRecords(stored: Localized<FlatTexts>): NamedRecords {
  return new Map(listed(stored).map((entry) => [nameOf(entry), entry.text]));
}

export function isForStaff({ key }: Pick<TextEntry, 'key'>): boolean {
  return key.startsWith('staff.');
}

export function createOwnTexts({ ownTextStore, givenTexts, fallbackLanguage, write, contentEvents }: Ports): OwnTexts {
  const sourceLanguageFor = (language: Language): Language =>
    language === fallbackLanguage ? ENGLISH : mainLanguageOf(preferring(fallbackLanguage), givenTexts);

  function judge(edits: readonly TextEdit[]): {
    wanted: Map<string, TextChange>;
    errors: Problem[];
    notices: Problem[];
  } {
    const [wanted, errors, notices] = [new Map<string, TextChange>(), [] as Problem[], [] as Problem[]];
    for (const { language, key, text: written = '', place } of edits) {
      const english = englishOf(key, givenTexts(ENGLISH));
      if (english === undefined) {
        // No error, or a text that a later version drops would stop the whole site folder.
        notices.push({ ...place, cause: `the interface has no text "${key}", so it is left out` });
        continue;
      }
      const change = { language, key, text: tidied(written, english) || undefined };
      const cause = wanted.has(nameOf(change))
        ? `${key}: the text is given twice`
        : change.text && flawOf(key, change.text, language, english);
      if (cause) errors.push({ ...place, cause });
      wanted.set(nameOf(change), change);
    }
    return { wanted, errors, notices };
  }

  const ownTexts: OwnTexts = {
    sourceLanguageFor,

    reword: (actor, { key, language, seen, text }) =>
      // Like a form, a text is on every site at once, so it is not for writers.
      write<void, RewordingRefusal>(actor, 'manage-forms', async () => {
        const entry = granted(await ownTexts.list(actor, language)).find((one) => one.key === key);
        if (!entry) return fail({ code: 'notFound' });
        if ((entry.own ?? '') !== seen) return fail({ code: 'conflict', reason: entry.own });
        const edit = { key, language, text: text === entry.given ? undefined : text, place: { file: key } };
        const [flaw] = granted(await ownTexts.save(actor, [edit], { subject: key })).errors;
        return flaw ? fail({ code: 'invalid', reason: flaw.cause }) : ok();
      }),

    async list(actor, language) {
      if (!may(actor, 'translate')) return fail('forbidden');
      const [stored, english, from] = [await ownTextStore.all(), givenTexts(ENGLISH), sourceLanguageFor(language)];
      const ownIn = (one: Language): FlatTexts => usableTexts(stored[one] ?? {}, one, english);
      const [given, own] = [givenTexts(language), ownIn(language)];
      const sources = from === language ? english : { ...givenTexts(from), ...ownIn(from) };
      return ok(
        [...new Set([...keysFor(language, english), ...Object.keys(own)])].map((key) => ({
          key,
          source: counterpartOf(key, language, sources) ?? counterpartOf(key, language, english) ?? '',
          given: given[key],
          own: own[key],
        })),
      );
    },

    save: (actor, edits, { subject, dryRun = false, prune = false }) =>
      write<RecordsReport, never>(actor, 'translate', async (note) => {
        const { wanted, errors, notices } = judge(edits);
        if (errors.length > 0) return ok({ ...refusedImport(errors), notices });

        const stored = await ownTextStore.all();
        const before = ({ language, key }: TextChange): string | undefined => stored[language]?.[key];
        const pruned = listed(prune ? stored : {}).filter((entry) => !wanted.has(nameOf(entry)));
        const changed = [...wanted.values()].filter((change) => change.text !== before(change));
        const changes = [...changed, ...pruned.map(({ language, key }) => ({ language, key }))];
        const created = changes.filter((change) => before(change) === undefined).length;
        const counts = { created, updated: changes.length - created, unchanged: wanted.size - changed.length };
        const report = { ...counts, errors, notices, touched: changes.map(nameOf) };
        if (dryRun || changes.length === 0) return ok(report);

        await ownTextStore.change(changes);
        await contentEvents.raise(EVERYTHING_CHANGED);
        const languages = inListOrder(changes.map(({ language }) => language)).join(', ');
        note({ action: 'change-texts', subject, detail: `${languages}: ${describeCounts(report)}` });
        return ok(report);
      }),
  };
  return ownTexts;
}
