import { data } from 'react-router';
import { worksOn } from '~/domain/access/actor';
import type { ListedRecord, OpenRecord } from '~/domain/editorial/records/record-desk';
import { COLLECTIONS, NEW_RECORD, type Collection } from '~/domain/editorial/records/record-fields';
import { fold } from '~/domain/shared/fold';
import { inListOrder, isLanguage, type Language, type Localized } from '~/domain/shared/language';
import { listQueryOf, LIST_PAGE_SIZE } from '~/domain/shared/list-query';
import { pageOf, type Paged } from '~/domain/shared/paging';
import type { TextKey } from '~/domain/shared/texts';
import { offeredLanguages, siteById } from '~/domain/sites/network';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { orRefuse } from '~/ui/staff/access.server';
import { deskOf } from '../api/operations.server';
import { elsewhere, loadFormNames, type Elsewhere, type FormNames } from '../editing.server';
import type { FormSetting } from '../fields/form-setting';

export interface RecordsPage extends FormNames {
  readonly collection: Collection;
  readonly text: string;
  readonly isNavigationOnly: boolean;
  readonly list: Paged<ListedRecord> | Elsewhere;
}

export interface RecordPage extends FormNames, Pick<FormSetting, 'sayings'> {
  readonly collection: Collection;
  readonly record: OpenRecord;
  /** Those that it can be written in. */
  readonly languages: readonly Language[];
  readonly isRemovable: boolean;
  /** For a navigation. */
  readonly siteName?: string;
}

function collectionNamed(name: string | undefined = COLLECTIONS[0]): Collection {
  const collection = COLLECTIONS.find((one) => one === name);
  if (!collection) throw data(null, refusedWith('notFound'));
  return collection;
}

export async function loadRecords(args: RequestArguments, name?: string): Promise<RecordsPage> {
  const { services, actor, visit } = scopeOf(args.context);
  const collection = collectionNamed(name);
  const { text, page } = listQueryOf(args.url.searchParams, [], { sort: '', isDescending: false });
  const found = await deskOf(services, { collection })?.list(actor, visit.locale.language);
  const records = found && orRefuse(found).filter(({ title }) => fold(title).includes(fold(text)));
  return {
    ...(await loadFormNames(args)),
    collection,
    text,
    isNavigationOnly: !worksOn(actor, visit.network.main.id),
    list: records ? pageOf(records, page, LIST_PAGE_SIZE) : elsewhere(args),
  };
}

export async function loadRecord(args: RequestArguments, name: string): Promise<RecordPage | Elsewhere> {
  const { services, actor, visit } = scopeOf(args.context);
  const collection = collectionNamed(name);
  const desk = deskOf(services, { collection });
  if (!desk) return elsewhere(args);
  const { key = NEW_RECORD, language: asked } = Object.fromEntries(args.url.searchParams);
  const language = isLanguage(asked) ? asked : (actor.languages?.[0] ?? services.fallbackLanguage);
  const record = orRefuse(await desk.open(actor, { key, language }));
  const languages = inListOrder([...offeredLanguages(visit.network), ...record.languages]);

  const textKeys =
    collection === 'form' ? (JSON.stringify(record.copy).match(/(?<=\{"text":")[\w.-]+(?="\})/g) ?? []) : [];
  const said = (textKey: string): Localized<string> =>
    Object.fromEntries(languages.map((one) => [one, services.texts.translate(one, textKey as TextKey)]));
  return {
    ...(await loadFormNames(args)),
    collection,
    record,
    languages: collection === 'redirect' ? [] : languages,
    siteName: collection === 'navigation' ? siteById(visit.network, key)?.name : undefined,
    isRemovable: desk.remove !== undefined && key !== NEW_RECORD,
    sayings: Object.fromEntries(textKeys.map((textKey) => [textKey, said(textKey)])),
  };
}
