import { inLanguage, languagesOf } from '~/domain/shared/language';
import { languageName } from '~/domain/shared/language-name';
import { LIST_PAGE_SIZE, searchOf } from '~/domain/shared/list-query';
import { pageOf, type Paged } from '~/domain/shared/paging';
import type { Bulletin, Wording } from '~/domain/upkeep/bulletin';
import type { ReachedMachine } from '~/domain/upkeep/bulletin-office';
import { readForm } from '~/ui/http/form-data.server';
import type { PageArguments, RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf, type RequestScope } from '~/ui/http/request.server';
import { done } from '~/ui/kit/answers.server';
import type { Answer } from '~/ui/kit/reply';
import { orRefuse } from '~/ui/staff/access.server';
import { faultyFields, languageOptionsOf, usualRefusal, type LanguageOption } from '~/ui/staff/office.server';

export type WordedBulletin = Bulletin & Wording;

export interface BulletinsPage {
  readonly list: Paged<WordedBulletin>;
  readonly languages: readonly LanguageOption[];
}

export interface BulletinPage extends Pick<BulletinsPage, 'languages'> {
  readonly bulletin: WordedBulletin;
  readonly list: Paged<ReachedMachine>;
  readonly counts: Readonly<Record<'machines' | 'customers' | 'people' | 'acknowledged' | 'unreachable', number>>;
  /** Such as "German: 3". */
  readonly untranslated: readonly string[];
}

function worded(bulletin: Bulletin, { visit }: RequestScope): WordedBulletin {
  return { ...bulletin, title: '', text: '', ...inLanguage(bulletin.wordings, visit.locale) };
}

export async function loadBulletins({ context, url }: RequestArguments): Promise<BulletinsPage> {
  const scope = scopeOf(context);
  const all = orRefuse(await scope.services.bulletinOffice.all(scope.actor)).map((bulletin) => worded(bulletin, scope));
  return { list: pageOf(all, searchOf(url.searchParams).page, LIST_PAGE_SIZE), languages: languageOptionsOf(scope) };
}

export async function loadBulletin({ context, url }: RequestArguments, id: string): Promise<BulletinPage> {
  const scope = scopeOf(context);
  const { bulletin, machines, people, untranslated } = orRefuse(
    await scope.services.bulletinOffice.reach(scope.actor, id),
  );
  return {
    bulletin: worded(bulletin, scope),
    list: pageOf(machines, searchOf(url.searchParams).page, LIST_PAGE_SIZE),
    languages: languageOptionsOf(scope),
    untranslated: languagesOf(untranslated).map(
      (one) => `${languageName(one, scope.visit.locale.language)}: ${untranslated[one]}`,
    ),
    counts: {
      people,
      machines: machines.length,
      customers: new Set(machines.map(({ machine }) => machine.organizationId)).size,
      acknowledged: machines.filter(({ acknowledged }) => acknowledged).length,
      unreachable: machines.filter(({ emails }) => emails.length === 0).length,
    },
  };
}

export async function actOnBulletin({ context, request }: PageArguments): Promise<Answer> {
  const scope = scopeOf(context);
  const {
    services: { bulletinOffice: office },
    actor,
    t,
  } = scope;
  const form = await readForm(request);
  const { intent, id = '', version } = form;
  const outcome = await (intent === 'send'
    ? office.send(actor, id, Number(version))
    : intent === 'remove'
      ? office.remove(actor, id, Number(version))
      : office.save(actor, form));
  if (outcome.ok)
    return done(
      t(
        intent === 'send'
          ? 'staff.upkeep.sentNow'
          : intent === 'remove'
            ? 'staff.office.removed'
            : 'staff.upkeep.drafted',
      ),
    );
  return typeof outcome.error === 'string' ? usualRefusal(scope, outcome.error) : faultyFields(outcome.error);
}
