import { freeKey } from '~/domain/shared/free-key';
import type { Actor } from '../../access/actor';
import type { Write } from '../../access/write';
import { textsOf } from '../../content/checks/check-flaw';
import type { ContentStore, ImportLedger } from '../../content/import/import-ports';
import type { Sites } from '../../content/sites';
import { STANDARD_FORMS, TAKEN_FORM_NAMES, type FormDeclaration } from '../../enquiries/forms/declaration';
import type { FormEditing } from '../../enquiries/forms/form-editing';
import type { Forms, FormStore } from '../../enquiries/forms/forms';
import { sayingIn, wording, type Say } from '../../enquiries/forms/wording';
import { canonicalJson } from '../../shared/canonical-json';
import { timestamp, type Clock } from '../../shared/clock';
import { inListOrder, type Language } from '../../shared/language';
import { fail, ok } from '../../shared/result';
import type { Signer } from '../../shared/signer';
import type { Texts } from '../../shared/texts';
import { offeredLanguages } from '../../sites/network';
import type { EditLog } from '../drafts/editing-stores';
import { blankValues, isSame, itemsOf, textOf, valuesOf, type Values } from '../fields/editor-fields';
import { unlessMalformed } from '../fields/judge-fields';
import { readFields, type FieldReading } from '../fields/read-fields';
import { mayKeep, type RecordAddress, type RecordDesk, type RecordRefusal } from './record-desk';
import { NEW_RECORD, RECORD_FIELDS } from './record-fields';

interface Ports {
  readonly forms: Forms;
  readonly formStore: Pick<FormStore, 'all'>;
  readonly formEditing: FormEditing;
  readonly contentStore: Pick<ContentStore, 'read'>;
  readonly texts: Texts;
  readonly sites: Pick<Sites, 'network'>;
  readonly fallbackLanguage: Language;
  readonly editLog: EditLog;
  readonly importLedger: Pick<ImportLedger, 'lock'>;
  readonly write: Write;
  readonly signer: Signer;
  readonly clock: Clock;
}

const FIELDS = RECORD_FIELDS.form;

/** A rule's answers are a map by question, which a form on screen holds as a list. */
function copyOfForm({ id: _id, recipients, ...form }: FormDeclaration): Values {
  const rules = recipients?.map(({ answers, ...rule }) => ({
    ...rule,
    answers: answers && Object.entries(answers).map(([name, values]) => ({ name, values })),
  }));
  return { ...form, recipients: rules };
}

function declarationOf(id: string, values: Values): Values {
  const rules = itemsOf(values['recipients'])
    .map(valuesOf)
    .map(({ to, countries, answers }) => {
      const pairs = itemsOf(answers)
        .map(valuesOf)
        .map((answer) => [textOf(answer['name']), answer['values']]);
      return {
        to,
        ...(itemsOf(countries).length > 0 && { countries }),
        ...(pairs.length > 0 && { answers: Object.fromEntries(pairs) }),
      };
    });
  const { recipients: _recipients, ...form } = values;
  return { ...form, id, ...(rules.length > 0 && { recipients: rules }) };
}

/** The declared forms, edited like any other record. One declaration holds all its languages. */
export function createFormRecords(ports: Ports): RecordDesk {
  const { forms, formEditing, texts, fallbackLanguage, editLog } = ports;
  const say = (language: Language): Say => sayingIn({ language, fallbackLanguage }, texts);

  const versionOf = (copy: Values): string => ports.signer.fingerprint('record', canonicalJson(copy));

  /** Within a write, the cache still holds what was there before. */
  async function all(): Promise<Map<string, FormDeclaration>> {
    return new Map([...(await forms.all()), ...(await ports.formStore.all()).map((form) => [form.id, form] as const)]);
  }

  /** It may ask a remote content source, so it belongs before a write. */
  const offered = async (): Promise<Language[]> => inListOrder(offeredLanguages(await ports.sites.network()));

  async function open(
    actor: Actor,
    { key, language }: RecordAddress,
    languages: Language[],
  ): ReturnType<RecordDesk['open']> {
    if (!mayKeep(actor, 'form')) return fail('forbidden');
    const form = (await all()).get(key);
    if (!form && key !== NEW_RECORD) return fail('notFound');
    const copy = form ? copyOfForm(form) : blankValues(FIELDS);
    const version = versionOf(copy);
    return ok({
      key,
      language,
      copy,
      version,
      wholeVersion: version,
      languages,
      lastEdit: await editLog.last(`form ${key}`),
    });
  }

  return {
    open: async (actor, address) => open(actor, address, await offered()),

    async list(actor, language) {
      if (!mayKeep(actor, 'form')) return fail('forbidden');
      return ok([...(await all())].map(([key, { title }]) => ({ key, title: say(language)(title), languages: [] })));
    },

    remove: (actor, key, seen) =>
      ports.write<void, RecordRefusal>(actor, 'manage-forms', async () => {
        await ports.importLedger.lock();
        const form = (await all()).get(key);
        if (form && versionOf(copyOfForm(form)) !== seen) return fail('conflict');
        const blocks = textsOf(await ports.contentStore.read()).flatMap(({ text }) => text.blocks);
        const shown = [...STANDARD_FORMS, ...blocks.flatMap((block) => (block.type === 'form' ? block.form : []))];
        return shown.includes(key) ? fail('in-use') : formEditing.remove(actor, key);
      }),

    async save(actor, { key, language, seen, copy }) {
      const languages = await offered();
      return ports.write(actor, 'manage-forms', async (): ReturnType<RecordDesk['save']> => {
        await ports.importLedger.lock();
        const current = await open(actor, { key, language }, languages);
        if (!current.ok) return current;
        if (current.value.version !== seen) return fail('conflict');
        if (key !== NEW_RECORD && isSame(copy, current.value.copy)) return current;

        const reading: FieldReading = { media: new Map(), complaints: {}, references: [] };
        const values = unlessMalformed(() => readFields(FIELDS, copy, '', reading));
        if (!values) return fail('invalid');
        if (Object.keys(reading.complaints).length > 0) return fail({ complaints: reading.complaints });

        const title = wording.safeParse(values['title']).data ?? '';
        const taken = [...(await all()).keys(), ...TAKEN_FORM_NAMES];
        const id = key === NEW_RECORD ? freeKey(say(language)(title).replace(/^[^a-z]*/i, '') || 'form', taken) : key;
        const saved = await formEditing.save(actor, declarationOf(id, values));
        if (!saved.ok) return fail(saved.error === 'forbidden' ? saved.error : { complaints: saved.error });
        await editLog.note(`form ${id}`, { author: actor.name, at: timestamp(ports.clock) });
        return open(actor, { key: id, language }, languages);
      });
    },
  };
}
