import { randomUUID } from 'node:crypto';
import { GraphQLError } from 'graphql';
import { PAGE_MODELS } from '~/adapters/graphql/content/write-blocks';
import { languageOf } from './project';
import type { RequestContext } from './query-resolvers';
import { dateTime, keyOf, reference, type Fields, type Store, type Version } from './store';

interface Change {
  readonly where: { readonly id: string };
  readonly data: Fields;
}

interface LocalizedInput extends Fields {
  readonly blocks?: {
    readonly create?: readonly Record<string, { data: Fields }>[];
    readonly delete?: readonly Record<string, { id: string }>[];
  };
}

interface PageInput extends LocalizedInput {
  readonly localizations?: Partial<Record<'create' | 'update', readonly { locale: string; data: LocalizedInput }[]>>;
  readonly translation?: { update: Change & { data: { targetLanguages: { update: readonly Change[] } } } };
}

/** The update of each page model. Like Hygraph's, it changes the draft alone, wholly or not at all. */
export function mutationResolvers(store: Store) {
  const updateOf = (model: string) => (args: { where: Change['where']; data: PageInput }, context: RequestContext) => {
    if (!context.readableStages.includes('DRAFT')) throw new GraphQLError('not allowed');
    const entry = store.get(keyOf(model, args.where.id));
    if (entry?.model !== model) throw new GraphQLError(`no ${model} has that id`);
    entry.stages.DRAFT = updated(structuredClone(entry.stages.DRAFT!), args.data);
    return { id: entry.id };
  };
  return Object.fromEntries(Object.values(PAGE_MODELS).map((model) => [`update${model}`, updateOf(model)]));
}

function updated(draft: Version, { localizations: input, translation, ...ofDefaultLocale }: PageInput): Version {
  const localizations = draft.localizations!;
  for (const { locale, data } of input?.create ?? []) {
    if (localizations[languageOf(locale)!]) throw new GraphQLError(`the localization ${locale} exists already`);
    localizations[languageOf(locale)!] = withInput({ blocks: [] }, data);
  }
  for (const { locale, data } of input?.update ?? []) {
    const fields = localizations[languageOf(locale)!];
    if (!fields) throw new GraphQLError(`there is no localization ${locale}`);
    localizations[languageOf(locale)!] = withInput(fields, data);
  }
  if (Object.keys(ofDefaultLocale).length > 0) {
    localizations.en = withInput(localizations.en ?? { blocks: [] }, ofDefaultLocale);
  }
  for (const { where, data } of translation?.update.data.targetLanguages.update ?? []) {
    const { targetLanguages } = draft.fields.translation as { targetLanguages: Fields[] };
    const target = targetLanguages.find(({ id }) => id === where.id);
    if (!target) throw new GraphQLError('no TranslationTarget has that id');
    Object.assign(target, data);
  }
  return { ...draft, updatedAt: dateTime(new Date().toISOString()) };
}

function withInput(fields: Fields, { blocks = {}, ...input }: LocalizedInput): Fields {
  const deleted = new Set(blocks.delete?.flatMap((union) => Object.values(union).map(({ id }) => id)));
  const created = (blocks.create ?? []).flatMap((union) =>
    Object.entries(union).map(([name, { data }]) => component({ [name]: data })),
  );
  const kept = (fields.blocks as { id: string }[]).filter(({ id }) => !deleted.has(id));
  return { ...fields, ...fieldsOf(input), blocks: [...kept, ...created] };
}

/** The member of a union comes wrapped in its type's name. */
function component(input: Fields): Fields {
  const name = Object.keys(input).find((key) => /^[A-Z]/.test(key));
  return { __typename: name, id: randomUUID(), ...fieldsOf(name ? (input[name] as Fields) : input) };
}

function fieldsOf(input: Fields): Fields {
  return Object.fromEntries(Object.entries(input).map(([name, value]) => [name, valueOf(name, value)]));
}

function valueOf(name: string, value: unknown): unknown {
  if (name === 'body') return { json: value, references: [] };
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const { create, connect } = value as { create?: Fields | Fields[]; connect?: Fields | Fields[] };
  const [items, make] = create ? [create, component] : [connect!, connection];
  return Array.isArray(items) ? items.map((item) => make(item)) : make(items);
}

function connection({ id, slug, ...byModel }: Fields) {
  if (typeof id === 'string') return reference('Asset', id);
  if (typeof slug === 'string') return reference('DownloadFile', slug);
  return reference('Page', (Object.values(byModel)[0] as { id: string }).id);
}
