import { mayUse, type Service } from '~/domain/access/services';
import type { SignedInUser } from '~/domain/access/visitor';
import { downloadsApplication } from '~/domain/identity/roles';
import type { TextName } from '~/domain/shared/texts';
import type { Services } from '~/ui/http/services';

interface Section {
  readonly name: TextName<'portalFrame'>;
  readonly segments: readonly string[];
  readonly service?: Service;
}

/** The parts of the customer area that these roles open. */
export function sectionsFor(
  user: SignedInUser,
  { roleNames, siteSettings }: Pick<Services, 'roleNames' | 'siteSettings'>,
): Section[] {
  const service = downloadsApplication(roleNames)?.id;
  const sections: Section[] = [
    { name: 'dashboard', segments: [] },
    { name: 'inventory', segments: ['inventory'], service: 'assetDatabase' },
    { name: 'tickets', segments: ['tickets', 'list'], service: 'ticketing' },
    ...(service ? [{ name: 'downloads', segments: [siteSettings.segments.downloads], service } as const] : []),
    { name: 'locations', segments: ['locations'] },
    { name: 'userAdmin', segments: ['user-admin'], service: 'delegatedAdmin' },
    { name: 'account', segments: ['account'] },
  ];
  return sections.filter((section) => !section.service || mayUse(user, section.service));
}

/** Whether two paths of the customer area lie in the same part of it. */
export function isSameSection(path: string, other: string): boolean {
  const sectionOf = (address: string): string | undefined => address.toLowerCase().split('/')[3];
  return sectionOf(path) === sectionOf(other);
}
