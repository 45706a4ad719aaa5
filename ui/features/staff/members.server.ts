import { data } from 'react-router';
import { timestamp } from '~/domain/shared/clock';
import { fold } from '~/domain/shared/fold';
import { inLanguage } from '~/domain/shared/language';
import { listQueryOf, LIST_PAGE_SIZE, type ListQuery } from '~/domain/shared/list-query';
import { pageOf, type Paged } from '~/domain/shared/paging';
import { staffDetails } from '~/domain/staff/details';
import type { StaffMember } from '~/domain/staff/member';
import type { StaffRefusal } from '~/domain/staff/staff-admin';
import { readFields } from '~/ui/http/form-data.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { PageArguments, RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { done, invalid } from '~/ui/kit/answers.server';
import type { Option } from '~/ui/kit/fields';
import type { Answer, Reply } from '~/ui/kit/reply';
import { orRefuse } from '~/ui/staff/access.server';

export interface ShownMember extends Omit<StaffMember, 'subject' | 'invitation'> {
  readonly state: 'active' | 'invited' | 'expired';
}

export interface MembersPage {
  readonly list: Paged<ShownMember>;
  readonly query: ListQuery<string>;
  readonly sites: readonly Option[];
  readonly languages: readonly Option[];
}

export async function loadMembers({ context, url }: RequestArguments): Promise<MembersPage> {
  const { services, visit, actor } = scopeOf(context);
  const query = listQueryOf(url.searchParams, ['name', 'email', 'role'], { sort: 'name', isDescending: false });
  const now = timestamp(services.clock);
  const members = orRefuse(await services.staffAdmin.list(actor))
    .filter(({ name, email }) => fold(`${name} ${email}`).includes(fold(query.text)))
    .toSorted((a, b) => a[query.sort].localeCompare(b[query.sort]) * (query.isDescending ? -1 : 1))
    .map(({ subject: _subject, invitation, ...member }): ShownMember => {
      const waiting = invitation && (invitation.expiresAt > now ? 'invited' : 'expired');
      return { ...member, state: waiting ?? 'active' };
    });

  return {
    query,
    list: pageOf(members, query.page, LIST_PAGE_SIZE),
    sites: visit.network.sites.map(({ id, name }) => ({ value: id, label: name })),
    languages: visit.network.languages.map(({ languageCode: value, displayNames }) => ({
      value,
      label: inLanguage(displayNames, visit.locale) ?? value,
    })),
  };
}

export async function changeMembers({ context, request }: PageArguments): Promise<Answer> {
  const { services, actor, t } = scopeOf(context);
  const fields = await readFields(request);
  const { intent, id = '', version, name = '' } = Object.fromEntries(fields);

  function refused(refusal: StaffRefusal): Answer {
    const problem = { title: t(`staff.members.refusals.${refusal}`), isFinal: refusal !== 'email-taken' };
    return data<Reply>({ problem }, refusedWith(refusal));
  }

  if (intent === 'remove') {
    const outcome = await services.staffAdmin.remove(actor, id, Number(version));
    return outcome.ok ? done(t('staff.members.removed', { name })) : refused(outcome.error);
  }

  const lists = Object.fromEntries(['areas', 'siteIds', 'languages'].map((list) => [list, fields.getAll(list)]));
  const details = staffDetails.safeParse({ ...Object.fromEntries(fields), ...lists });
  if (!details.success) return invalid(details.error);
  const outcome = await (intent === 'invite'
    ? services.staffAdmin.invite(actor, details.data, id ? Number(version) : undefined)
    : services.staffAdmin.change(actor, id, Number(version), details.data));
  if (!outcome.ok) return refused(outcome.error);
  return done(
    intent === 'invite'
      ? t('staff.members.invited', { email: details.data.email })
      : t('staff.members.saved', { name }),
  );
}
