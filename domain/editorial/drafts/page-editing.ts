import { may, reaches, worksOn, type Actor } from '../../access/actor';
import type { StagedPage } from '../../content/import/snapshot';
import type { Visit } from '../../content/visit';
import type { PasswordHasher } from '../../identity/embedded/account-store';
import { timestamp } from '../../shared/clock';
import type { Language } from '../../shared/language';
import { fail, ok, type Result } from '../../shared/result';
import { editionOf, sourceLanguageOf, type Edition } from '../edition';
import { isSame } from '../fields/editor-fields';
import type { Judged } from '../fields/judge-fields';
import type { Note } from '../make-change';
import { changeDraft, noteEdit, writeDrafts, type DraftObstacle } from './change-draft';
import { finishedPartOf, withoutUnfinished } from './finished-part';
import { changeAtFreeAddress } from './free-address';
import { describePage, workingCopyOf, type OpeningPorts, type OpenPage, type PageAddress } from './open-page';
import { recordAs, recordProgress, recordTyping, rememberSource } from './translating';
import { copyOf, editionFrom, type WorkingCopy } from './working-copy';

export type EditingRefusal = 'forbidden' | 'page-gone' | 'conflict' | 'invalid' | DraftObstacle;
type Opened = Promise<Result<OpenPage, EditingRefusal>>;

export interface Typing extends PageAddress {
  /** The version that it was typed over. */
  readonly seen: string;
  readonly copy: WorkingCopy;
}

/** One page at a time, so that nothing here grows with the site. Each answers with the page as it then stands. */
export interface PageEditing {
  /** By default in its source language. */
  open(actor: Actor, pageId: string, language: Language | undefined, visit: Visit): Opened;
  /** The same, and tells the others that the actor is there. */
  attend(actor: Actor, address: PageAddress, visit: Visit): Opened;
  save(actor: Actor, typing: Typing, visit: Visit): Opened;
  /** Begins a translation as a copy of the source. */
  startLanguage(actor: Actor, address: PageAddress, visit: Visit): Opened;
  /** For passages that rightly read as in the source, or that its change does not affect. */
  confirmTranslation(actor: Actor, address: PageAddress, visit: Visit): Opened;
  /** What a page's protection keeps in place of its password. */
  hashPassword(actor: Actor, password: string): Promise<Result<string, 'forbidden' | 'empty'>>;
}

export function createPageEditing(
  ports: OpeningPorts & { readonly passwordHasher: Pick<PasswordHasher, 'hash'> },
): PageEditing {
  const { publishingStore: store, pageNotes } = ports;

  const open: PageEditing['open'] = async (actor, pageId, language, visit) => {
    if (!may(actor, 'edit-content')) return fail('forbidden');
    const page = await store.page(pageId);
    if (page && !worksOn(actor, page.draft.facts.siteId)) return fail('forbidden');
    return page
      ? ok(await describePage(actor, page, language ?? sourceLanguageOf(page), visit, ports))
      : fail('page-gone');
  };

  /** Describes the page within the write, so that the answer holds nobody else's later change. */
  const changing =
    <Asked extends PageAddress>(
      change: (page: StagedPage, asked: Asked, actor: Actor, note: Note) => Promise<Result<void, EditingRefusal>>,
    ) =>
    (actor: Actor, asked: Asked, visit: Visit): Opened =>
      writeDrafts(actor, ports, async (note): Opened => {
        const page = await store.page(asked.pageId);
        if (!page || page.draft.facts.isBinned) return fail('page-gone');
        if (!reaches(actor, page.draft.facts.siteId, [asked.language])) return fail('forbidden');
        const outcome = await change(page, asked, actor, note);
        return outcome.ok ? open(actor, asked.pageId, asked.language, visit) : outcome;
      });

  async function storeFinished(
    page: StagedPage,
    language: Language,
    before: Edition,
    copy: WorkingCopy,
  ): Promise<Result<void, DraftObstacle>> {
    const { facts, text } = editionFrom(copy, before);
    if (isSame({ facts, text }, before)) return ok();
    const draft = { facts, texts: { ...page.draft.texts, [language]: text } };
    const isSource = language === sourceLanguageOf(page);
    const [translatable] = isSource ? [] : await ports.translationPort.pages([facts.id]);

    if (isSource) await rememberSource(facts.id, ports);
    const outcome = await changeDraft(page, draft, ports);
    if (outcome.ok)
      await (translatable ? recordTyping(translatable, draft, language, ports) : recordProgress(facts.id, ports));
    return outcome;
  }

  /** A field that the page's surroundings rule out is unfinished too, and the rest is stored without it. */
  async function storeWhatFits(
    page: StagedPage,
    language: Language,
    before: Edition,
    judged: Judged<WorkingCopy>,
  ): Promise<Result<Judged<WorkingCopy>, DraftObstacle>> {
    const outcome = await storeFinished(page, language, before, judged.value);
    if (outcome.ok) return ok(judged);
    const was = copyOf(before);
    const suspects = [
      ['heading', 'slug'],
      ['settings', 'parentId'],
      ['settings', 'countries'],
    ] as const;
    const [culprit] = suspects
      .filter(
        ([part, key]) =>
          !isSame(judged.value[part][key], was[part][key]) && (outcome.error !== 'parent' || key === 'parentId'),
      )
      .map((path) => path.join('.'));
    if (culprit === undefined) return outcome;
    const complaints = { ...judged.complaints, [culprit]: outcome.error };
    return storeWhatFits(page, language, before, {
      complaints,
      value: withoutUnfinished({ ...judged, complaints }, was),
    });
  }

  return {
    open,

    async attend(actor, { pageId, language }, visit) {
      const { staffId, name } = actor;
      const opened = await open(actor, pageId, language, visit);
      if (opened.ok && staffId !== undefined)
        await ports.presence.attend(pageId, { staffId, name, language }, timestamp(ports.clock));
      return opened;
    },

    save: changing<Typing>(async (page, { pageId, language, seen, copy }, actor, note) => {
      const [current, before] = [await workingCopyOf(page, language, ports), editionOf(page.draft, language)];
      if (!before || current.version !== seen) return fail('conflict');
      if (isSame(copy, current.copy)) return ok();
      const changesSettings = !isSame(copy.settings, current.copy?.settings);
      if (changesSettings && !reaches(actor, before.facts.siteId, [sourceLanguageOf(page)])) return fail('forbidden');

      const judged = await finishedPartOf(copy, before, actor, ports);
      if (!judged) return fail('invalid');
      const stored = await storeWhatFits(page, language, before, judged);
      if (!stored.ok) return stored;

      const { value: draft, complaints } = stored.value;
      const isFinished = Object.keys(complaints).length === 0;
      await pageNotes.put('unfinished', pageId, language, isFinished ? undefined : { draft, typed: copy, complaints });
      if (await noteEdit(actor, pageId, ports)) note({ action: 'edit', subject: pageId, detail: language });
      return ok();
    }),

    startLanguage: changing(async (page, { pageId, language }, actor, note) => {
      const { facts, texts } = page.draft;
      if (texts[language]) return ok();
      const draft = {
        facts: { ...facts, translationTargetLanguages: [...new Set([...facts.translationTargetLanguages, language])] },
        texts: { ...texts, [language]: texts[sourceLanguageOf(page)] },
      };
      const stored = await changeAtFreeAddress(page, draft, [language], ports);
      if (!stored.ok) return stored;
      await recordAs('MarkedForTranslation', stored.value, language, ports);
      await noteEdit(actor, pageId, ports);
      note({ action: 'add language', subject: pageId, detail: language });
      return ok();
    }),

    confirmTranslation: changing(async (page, { pageId, language }, _actor, note) => {
      if (!page.draft.texts[language] || language === sourceLanguageOf(page)) return fail('invalid');
      await recordAs('Translated', page.draft, language, ports);
      note({ action: 'confirm translation', subject: pageId, detail: language });
      return ok();
    }),

    async hashPassword(actor, password) {
      if (!may(actor, 'edit-content')) return fail('forbidden');
      return password === '' ? fail('empty') : ok(await ports.passwordHasher.hash(password));
    },
  };
}
