import type { z } from 'zod';
import type { Actor } from '~/domain/access/actor';
import type { Write } from '~/domain/access/write';
import type { ContentEvents } from '~/domain/content/content-changed';
import { canonicalJson } from '~/domain/shared/canonical-json';
import { fieldErrorsOf, type FieldErrors } from '~/domain/shared/field-errors';
import { fail, ok, type Result } from '~/domain/shared/result';
import type { RecordsReport } from '~/domain/transfer/edit-guard';
import type { NamedRecords } from '~/domain/transfer/record-ledger';
import { mergeList } from '~/domain/transfer/stored-list';
import { withKnownTexts, type FormDeclaration } from './declaration';
import type { FormStore } from './forms';

interface MergeOptions {
  readonly dryRun: boolean;
  /** Removes the site's other forms. */
  readonly prune: boolean;
}

export interface FormEditing {
  /** What a declaration must meet to be stored. */
  readonly schema: z.ZodType<FormDeclaration>;
  /** Adds the form, or replaces the one of its name. Complaints come by path, as in `fields.2.label`. */
  save(actor: Actor, declaration: unknown): Promise<Result<void, 'forbidden' | FieldErrors>>;
  /** Its enquiries stay. A standard form goes back to how it is shipped. */
  remove(actor: Actor, id: string): Promise<Result<void, 'forbidden' | 'notFound'>>;
  /** For forms that the schema has read. */
  merge(
    actor: Actor,
    forms: readonly FormDeclaration[],
    options: MergeOptions,
  ): Promise<Result<RecordsReport, 'forbidden'>>;
}

interface Ports {
  readonly formStore: FormStore;
  readonly write: Write;
  readonly contentEvents: Pick<ContentEvents, 'raise'>;
}

const recordNameOf = (id: string): string => `form ${id}`;

export function formRecords(forms: readonly FormDeclaration[]): NamedRecords {
  return new Map(forms.map((form) => [recordNameOf(form.id), form]));
}

function changedIds(before: readonly FormDeclaration[], after: readonly FormDeclaration[]): string[] {
  const textIn = (forms: readonly FormDeclaration[], id: string): string =>
    canonicalJson(forms.find((form) => form.id === id) ?? null);
  return [...new Set([...after, ...before].map(({ id }) => id))].filter(
    (id) => textIn(before, id) !== textIn(after, id),
  );
}

export function createFormEditing(ports: Ports, isText: (key: string) => boolean): FormEditing {
  const { formStore, write, contentEvents } = ports;
  const schema = withKnownTexts(isText);

  async function store(forms: readonly FormDeclaration[]): Promise<void> {
    await formStore.replace(forms);
    await contentEvents.raise({ scopes: ['content'] });
  }

  const merge: FormEditing['merge'] = (actor, forms, { dryRun, prune }) =>
    write<RecordsReport, never>(actor, 'manage-forms', async (note) => {
      const stored = await formStore.all();
      const { entries, report } = mergeList(stored, forms, prune);
      const changed = changedIds(stored, entries);
      if (!dryRun && changed.length > 0) {
        await store(entries);
        for (const subject of changed) {
          note({ action: entries.some(({ id }) => id === subject) ? 'save-form' : 'remove-form', subject });
        }
      }
      return ok({ ...report, touched: changed.map(recordNameOf) });
    });

  return {
    schema,
    merge,
    async save(actor, declaration) {
      const form = schema.safeParse(declaration);
      const merged = await merge(actor, form.success ? [form.data] : [], { dryRun: false, prune: false });
      if (!merged.ok) return merged;
      return form.success ? ok() : fail(fieldErrorsOf(form.error));
    },
    remove: (actor, id) =>
      write<void, 'notFound'>(actor, 'manage-forms', async (note) => {
        const stored = await formStore.all();
        if (!stored.some((form) => form.id === id)) return fail('notFound');
        await store(stored.filter((form) => form.id !== id));
        note({ action: 'remove-form', subject: id });
        return ok();
      }),
  };
}
