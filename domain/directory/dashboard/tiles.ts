import { BUILT_IN_SERVICES, type BuiltInService, type Service } from '~/domain/access/services';
import { downloadsApplication, type RoleNames } from '~/domain/identity/roles';
import { servicesOf, serviceStatus, userTypeIn, type ServiceStatus } from '~/domain/identity/service-status';
import { pathAt, placeOn, urlAt, type Place } from '~/domain/sites/addresses/address';
import { siteById, type Network } from '~/domain/sites/network';
import { recordsOf } from '../effective-roles';
import type { Person } from '../person';
import { USER_ADMIN_SEGMENT } from '../segments';

export const AVAILABILITIES = ['open', 'comingsoon', 'noprocess', 'hidden'] as const;

/** In a registration address, it stands for the customer area's own address. */
const RETURN_PLACEHOLDER = '{returnUrl}';

export const TILE_ICONS = [
  'app',
  'book',
  'cable',
  'cart',
  'chart',
  'cloud',
  'database',
  'download',
  'factory',
  'help',
  'palette',
  'people',
  'training',
  'workflow',
  'wrench',
] as const;

export interface TileLook {
  readonly icon: (typeof TILE_ICONS)[number];
  /** A file in the brand folder, shown in place of the icon. */
  readonly picture?: string;
}

export interface TileSettings extends TileLook {
  readonly availability: (typeof AVAILABILITIES)[number];
  /** Where the service lives, if that is outside the customer area. */
  readonly address?: string;
  /** The id of one of our own sites, in place of an address. */
  readonly site?: string;
  /** The service's own registration, which takes the place of a request to an administrator. */
  readonly registrationAddress?: string;
}

export interface Tile extends TileLook {
  readonly service: Service;
  readonly status: ServiceStatus;
  /** Its page in the customer area. Links are given only to those who may follow them. */
  readonly page?: string;
  readonly address?: string;
  readonly registrationAddress?: string;
  readonly isRequestable: boolean;
}

export interface TileContext {
  readonly settings: Readonly<Record<Service, TileSettings>>;
  readonly downloadsSegment: string;
  readonly roleNames: RoleNames;
  readonly roles: readonly string[];
  readonly person: Person;
  readonly visit: Place & { readonly network: Network };
}

const PAGES: Readonly<Record<BuiltInService, readonly string[]>> = {
  ticketing: ['tickets', 'list'],
  assetDatabase: ['inventory'],
  delegatedAdmin: [USER_ADMIN_SEGMENT],
};

const WITHOUT_ACCESS: readonly ServiceStatus[] = ['unregistered', 'inactive', 'declined'];

export function tilesOf(context: TileContext): Tile[] {
  return servicesOf(context.roleNames).flatMap((service) => {
    const settings = context.settings[service];
    return settings && settings.availability !== 'hidden' ? [tileOf(service, settings, context)] : [];
  });
}

function tileOf(service: Service, settings: TileSettings, context: TileContext): Tile {
  const { visit } = context;
  const status = statusOf(service, settings, context);
  const tile = { service, status, icon: settings.icon, picture: settings.picture, isRequestable: false };
  if (status === 'active')
    return { ...tile, page: pageOf(service, context), address: addressOf(service, settings, context) };
  if (!WITHOUT_ACCESS.includes(status)) return tile;

  const returnUrl = encodeURIComponent(`${visit.site.origin}/${visit.site.portalSegment}`);
  const registrationAddress = settings.registrationAddress?.replaceAll(RETURN_PLACEHOLDER, returnUrl);
  return { ...tile, registrationAddress, isRequestable: registrationAddress === undefined };
}

/** Roles say whether a service is active. The directory's records say why it is not. */
function statusOf(
  service: Service,
  { availability }: TileSettings,
  { roles, roleNames, person }: TileContext,
): ServiceStatus {
  if (availability === 'comingsoon') return 'comingsoon';
  const byRoles = serviceStatus(service, roles, roleNames);
  if (byRoles !== 'unregistered') return byRoles;
  if (availability === 'noprocess' || service === 'delegatedAdmin') return 'noprocess';
  const recorded = recordsOf(person, service).map(({ status }) => status);
  return (['pending', 'declined', 'inactive'] as const).find((status) => recorded.includes(status)) ?? 'unregistered';
}

function pageOf(service: Service, { roleNames, downloadsSegment, visit }: TileContext): string | undefined {
  const builtIn = BUILT_IN_SERVICES.find((one) => one === service);
  const opensDownloads = service === downloadsApplication(roleNames)?.id;
  const segments = builtIn ? PAGES[builtIn] : opensDownloads ? [downloadsSegment] : undefined;
  return segments && pathAt(visit, [visit.site.portalSegment, ...segments]);
}

function addressOf(
  service: Service,
  { address, site: siteId = '' }: TileSettings,
  { roles, roleNames, visit }: TileContext,
): string | undefined {
  const application = roleNames.applications.find(({ id }) => id === service);
  if (userTypeIn(application, roles) === 'onprem') return undefined;
  const site = siteById(visit.network, siteId);
  return address ?? (site && urlAt(placeOn(visit.network, site, visit)));
}
