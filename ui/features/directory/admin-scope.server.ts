import type { Application } from '~/domain/directory/access';
import type { Versioned } from '~/domain/directory/directory-port';
import { USER_ADMIN_SEGMENT } from '~/domain/directory/segments';
import { administratorBehind, grantableIn } from '~/domain/directory/user-admin/administrator';
import type { Viewer } from '~/domain/directory/user-admin/user-queries';
import type { PageFrame } from '~/ui/frame/page-frame';
import type { PageArguments } from '~/ui/http/refusals.server';
import { scopeOf, type RequestScope } from '~/ui/http/request.server';
import { forbidden, requireService } from '../identity/access.server';
import { portalAddress } from '../identity/sign-in.server';
import { applicationField } from './application-field';

export interface AdminScope extends RequestScope {
  readonly viewer: Viewer;
  readonly portalPath: string;
  readonly adminPath: string;
}

/** Lets only an administrator go on. */
export async function adminScopeOf(args: PageArguments): Promise<AdminScope> {
  const user = await requireService(args, 'delegatedAdmin');
  const scope = scopeOf(args.context);
  const administrator = await administratorBehind(user, scope.services);
  if (!administrator) throw forbidden(args);
  return {
    ...scope,
    viewer: { ...administrator, idToken: user.idToken },
    portalPath: portalAddress(scope.visit),
    adminPath: portalAddress(scope.visit, USER_ADMIN_SEGMENT),
  };
}

export function adminFrame({ t, portalPath, adminPath }: AdminScope, subpage?: string): PageFrame {
  const title = t('applications.delegatedAdmin.name');
  const portal = { text: t('signIn.portal'), to: portalPath };
  return {
    title: subpage ?? title,
    breadcrumbs: subpage ? [portal, { text: title, to: adminPath }, { text: subpage }] : [portal, { text: title }],
    hideSideButtons: true,
  };
}

export interface OrganizationChoice {
  readonly id: string;
  readonly name: string;
  readonly grantable: readonly Application[];
}

export async function organizationChoices({ services, viewer }: AdminScope): Promise<OrganizationChoice[]> {
  return (await services.organizationAdmin.list(viewer)).map((organization) => ({
    id: organization.id,
    name: organization.name,
    grantable: grantableIn(viewer, organization),
  }));
}

type Fields = Readonly<Record<string, string>>;

export function withApplications(form: Fields, { applications }: Pick<Viewer, 'applications'>): object {
  return { ...form, applications: applications.map(({ id }) => id).filter((id) => form[applicationField(id)]) };
}

/** A version that is missing or malformed matches no record, and so is a conflict. */
export function versioned(id: string, { version = '' }: Fields): Versioned {
  return { id, version: /^[1-9]\d{0,8}$/.test(version) ? Number(version) : -1 };
}
