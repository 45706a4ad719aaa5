import { z } from 'zod';
import { storedFocus } from '~/domain/content/blocks/stored-blocks';
import { workingCopy } from '~/domain/editorial/drafts/working-copy';
import type { Editing } from '~/domain/editorial/editing';
import { SEARCHED_SOURCES } from '~/domain/editorial/fields/editor-fields';
import type { RecordDesk } from '~/domain/editorial/records/record-desk';
import { COLLECTIONS, type Collection } from '~/domain/editorial/records/record-fields';
import { LINK_DAYS } from '~/domain/editorial/reviews/draft-links';
import { LANGUAGES } from '~/domain/shared/language';
import { fail, type Result } from '~/domain/shared/result';
import type { RefusalCode } from '~/ui/http/refusal-statuses';
import type { RequestScope } from '~/ui/http/request.server';
import type { Services } from '~/ui/http/services';

type Outcome = Result<unknown, RefusalCode | object>;

export interface Operation<Input, Output> {
  readonly input: z.ZodType<Input>;
  readonly run: (sent: unknown, scope: RequestScope) => Promise<Output | Result<never, 'invalid' | 'read-only'>>;
}

/** `serviceOf` gives nothing where another system owns the content. */
function operation<Shape extends z.ZodRawShape, Service, Output extends Outcome>(
  shape: Shape,
  serviceOf: (services: Services, input: z.infer<z.ZodObject<Shape>>) => Service | undefined,
  run: (service: Service, input: z.infer<z.ZodObject<Shape>>, scope: RequestScope) => Promise<Output>,
): Operation<z.infer<z.ZodObject<Shape>>, Output> {
  const input = z.object(shape);
  return {
    input,
    async run(sent, scope) {
      const parsed = input.safeParse(sent);
      if (!parsed.success) return fail('invalid');
      const service = serviceOf(scope.services, parsed.data);
      return service === undefined ? fail('read-only') : run(service, parsed.data, scope);
    },
  };
}

export function deskOf(
  services: Services,
  { collection }: { readonly collection: Collection },
): RecordDesk | undefined {
  return collection === 'form' ? services.formRecords : services.editing?.records(collection);
}

const editing = (services: Services): Editing | undefined => services.editing;

const text = z.string().max(2000);
const language = z.enum(LANGUAGES);
const page = { pageId: text };
const address = { ...page, language };
const subject = { ...page, languages: z.array(language).min(1).max(LANGUAGES.length) };
const comment = z.string().max(20_000);
const medium = { url: text };
const record = { collection: z.enum(COLLECTIONS), key: text };
const source = z.enum(SEARCHED_SOURCES);

/** All that the editing screens ask of the server. Each use case decides access itself. */
export const OPERATIONS = {
  attend: operation(address, editing, ({ drafts }, input, { actor, visit }) => drafts.attend(actor, input, visit)),
  save: operation({ ...address, seen: text, copy: workingCopy }, editing, ({ drafts }, input, { actor, visit }) =>
    drafts.save(actor, input, visit),
  ),
  startLanguage: operation(address, editing, ({ drafts }, input, { actor, visit }) =>
    drafts.startLanguage(actor, input, visit),
  ),
  confirmTranslation: operation(address, editing, ({ drafts }, input, { actor, visit }) =>
    drafts.confirmTranslation(actor, input, visit),
  ),
  hashPassword: operation({ password: text }, editing, ({ drafts }, { password }, { actor }) =>
    drafts.hashPassword(actor, password),
  ),

  create: operation(
    {
      kind: z.enum(['content', 'story', 'mediaRelease']),
      siteId: text,
      parentId: text.optional(),
      language,
      title: text,
    },
    editing,
    ({ pages }, input, { actor, visit }) => pages.create(actor, input, visit.network),
  ),
  copy: operation({ ...page, title: text }, editing, ({ pages }, { pageId, title }, { actor }) =>
    pages.copy(actor, pageId, title),
  ),
  uses: operation(page, editing, ({ pages }, { pageId }, { actor }) => pages.usesOf(actor, pageId)),
  bin: operation(page, editing, ({ pages }, { pageId }, { actor }) => pages.bin(actor, pageId)),
  restore: operation(page, editing, ({ pages }, { pageId }, { actor }) => pages.restore(actor, pageId)),

  inspect: operation(subject, editing, ({ reviews }, input, { actor, visit }) => reviews.inspect(actor, input, visit)),
  ask: operation({ ...subject, comment }, editing, ({ reviews }, input, { actor, visit }) =>
    reviews.ask(actor, input, input.comment, visit.network),
  ),
  sendBack: operation({ ...subject, comment }, editing, ({ reviews }, input, { actor, visit }) =>
    reviews.sendBack(actor, input, input.comment, visit.network),
  ),
  versions: operation({ ...address, before: z.int32().optional() }, editing, ({ reviews }, input, { actor }) =>
    reviews.versions(actor, input, input.before),
  ),

  links: operation(page, editing, ({ links }, { pageId }, { actor }) => links.list(actor, pageId)),
  share: operation(
    { ...address, reviewer: text, days: z.literal(LINK_DAYS) },
    editing,
    ({ links }, input, { actor, visit }) => links.share(actor, input, input, visit.network),
  ),
  withdraw: operation({ ...page, id: text }, editing, ({ links }, { pageId, id }, { actor }) =>
    links.withdraw(actor, pageId, id),
  ),

  find: operation({ source, text }, editing, ({ choices }, input, { actor, visit }) =>
    choices.find(actor, input.source, input.text, visit.locale.language),
  ),
  named: operation({ source, values: z.array(text).max(2000) }, editing, ({ choices }, input, { actor, visit }) =>
    choices.named(actor, input.source, input.values, visit.locale.language),
  ),

  medium: operation(medium, editing, ({ media }, { url }, { actor }) => media.details(actor, url)),
  describeMedium: operation(
    { ...medium, seen: text, alt: z.partialRecord(language, text), focus: storedFocus.optional() },
    editing,
    ({ media }, { url, seen, ...description }, { actor }) => media.describe(actor, url, seen, description),
  ),
  replaceMedium: operation({ ...medium, newUrl: text }, editing, ({ media }, { url, newUrl }, { actor }) =>
    media.replace(actor, url, newUrl),
  ),
  removeMedium: operation({ ...medium, seen: text }, editing, ({ media }, { url, seen }, { actor }) =>
    media.remove(actor, url, seen),
  ),
  offerMedium: operation({ ...medium, language }, editing, ({ media }, input, { actor }) =>
    media.offer(actor, input.url, input.language),
  ),

  openRecord: operation({ ...record, language }, deskOf, (desk, input, { actor }) => desk.open(actor, input)),
  saveRecord: operation(
    { ...record, language, seen: text, copy: z.record(z.string(), z.unknown()) },
    deskOf,
    (desk, input, { actor }) => desk.save(actor, input),
  ),
  removeRecord: operation(
    { ...record, seen: text },
    deskOf,
    async (desk, { key, seen }, { actor }) => (await desk.remove?.(actor, key, seen)) ?? fail('invalid'),
  ),
};

export async function runOperation(name: string, sent: unknown, scope: RequestScope): Promise<Outcome> {
  return Object.hasOwn(OPERATIONS, name)
    ? OPERATIONS[name as keyof typeof OPERATIONS].run(sent, scope)
    : fail('notFound');
}
