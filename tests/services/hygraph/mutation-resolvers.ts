import { GraphQLError } from 'graphql';
import { PAGE_MODELS } from '~/adapters/graphql/content/model/model';
import type { Language } from '~/domain/shared/language';
import { languageOf } from './project';
import type { RequestContext } from './query-resolvers';
import { PROJECT } from './schema/generate-schema';
import { dateTime, keyOf, type Component, type Fields, type Store, type Version } from './store';

interface Change {
  readonly where: { readonly id: string };
  readonly data: Input;
}

interface Input extends Fields {
  readonly localizations?: Partial<Record<'create' | 'update', readonly { locale: string; data: Fields }[]>> & {
    delete?: string[];
  };
}

/** The update of each page model. Like Hygraph's, it changes the draft alone, wholly or not at all. */
export function mutationResolvers(store: Store, defaultLanguage: Language) {
  const updateOf =
    (model: string) =>
    ({ where, data }: Change, context: RequestContext) => {
      if (!context.readableStages.includes('DRAFT')) throw new GraphQLError('not allowed');
      const entry = store.get(keyOf(model, where.id));
      if (entry?.model !== model) throw new GraphQLError(`no ${model} has that id`);
      const draft = structuredClone(entry.stages.DRAFT!);
      update(model, draft, data, defaultLanguage);
      entry.stages.DRAFT = { ...draft, updatedAt: dateTime(new Date().toISOString()) };
      return { id: entry.id };
    };
  return Object.fromEntries(PAGE_MODELS.map((model) => [`update${model}`, updateOf(model)]));
}

function update(
  type: string,
  { fields, localizations = {} }: Omit<Version, 'updatedAt'>,
  input: Input,
  defaultLanguage: Language,
): void {
  const stored = (values: Fields) =>
    Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, name === 'body' ? { json: value, references: [] } : value]),
    );

  for (const { locale, data } of input.localizations?.create ?? []) {
    if (localizations[languageOf(locale)!]) throw new GraphQLError(`the localization ${locale} exists already`);
    localizations[languageOf(locale)!] = stored(data);
  }
  for (const { locale, data } of input.localizations?.update ?? []) {
    if (!localizations[languageOf(locale)!]) throw new GraphQLError(`there is no localization ${locale}`);
    Object.assign(localizations[languageOf(locale)!]!, stored(data));
  }
  for (const locale of input.localizations?.delete ?? []) {
    if (languageOf(locale) === defaultLanguage) throw new GraphQLError('the default locale cannot be deleted');
    delete localizations[languageOf(locale)!];
  }

  for (const { name, kind, isLocalized, isUnion } of PROJECT.types
    .get(type)!
    .fields.filter((field) => field.name in input)) {
    if (kind === 'value') {
      Object.assign(isLocalized ? (localizations[defaultLanguage] ??= {}) : fields, stored({ [name]: input[name] }));
      continue;
    }
    for (const change of [(input[name] as { update: object | object[] }).update].flat()) {
      const { where, data } = (isUnion ? Object.values(change)[0] : change) as Change;
      const component = ([fields[name]].flat() as Component[]).find(({ id }) => id === where.id);
      if (!component || (isUnion && !(component.__typename in change)))
        throw new GraphQLError(`${type}.${name} holds no such component`);
      update(
        component.__typename,
        { fields: component, localizations: component.localizations },
        data,
        defaultLanguage,
      );
    }
  }
}
