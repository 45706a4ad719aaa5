import { z } from 'zod';
import { BUILT_IN_SERVICES } from '~/domain/access/services';
import { AVAILABILITIES, TILE_ICONS, type TileSettings } from '~/domain/directory/dashboard/tiles';
import type { ApplicationRoles } from '~/domain/identity/roles';
import type { Localized } from '~/domain/shared/language';
import { brandFile, group, language, section, text, webAddress, yesOrNo } from './section';

/** The same in every language, or one for each. */
export type Wording = string | Localized<string>;

/** A built-in tile has no name or role here: those are an interface text and one of `identity.roles`. */
export interface TileEntry extends TileSettings, Partial<Omit<ApplicationRoles, 'id'>> {
  readonly name?: Wording;
  readonly text?: Wording;
}

const wording = z.union([text, z.partialRecord(language, text).refine((all) => Object.keys(all).length > 0)], {
  error: 'expected a text, or one for each language, such as { it: Ricambi, en: Spare parts }',
});

const tileKeys = (usualIcon: TileSettings['icon']) => ({
  availability: z.enum(AVAILABILITIES).default('open'),
  icon: z.enum(TILE_ICONS).default(usualIcon),
  picture: brandFile.optional(),
  address: webAddress.optional(),
  registrationAddress: webAddress.optional(),
  site: text.optional(),
});

const application = group({
  ...tileKeys('app'),
  name: wording,
  text: wording.optional(),
  role: text.optional(),
  pendingRole: text.optional(),
  onPremisesRole: text.optional(),
  downloads: yesOrNo.default(false),
});

const tiles: z.ZodType<Readonly<Record<string, TileEntry>>> = z
  .preprocess(
    (value) => value ?? {},
    z
      .object({
        ticketing: group(tileKeys('help')),
        assetDatabase: group(tileKeys('factory')),
        delegatedAdmin: group(tileKeys('people')),
      })
      .catchall(application),
  )
  .superRefine((all, context) => {
    const complain = (id: string, message: string): void => context.addIssue({ code: 'custom', path: [id], message });
    const entries = Object.entries<TileEntry>(all);
    for (const [id] of entries) {
      if (!/^[a-z][a-z\d-]{0,39}$/i.test(id) || id in {}) complain(id, 'expected an id of letters, digits and "-"');
    }
    const [first, ...others] = entries.filter(([, { downloads }]) => downloads).map(([id]) => id);
    for (const id of others) complain(id, `only one application can have the downloads, and ${first} has them`);
  });

export const directorySettings = section(
  { tiles },
  {
    environment: {
      WIRE_FLOW_CLOUD_URL: 'tiles.wireFlow.address',
      DIRECT_SERVICE_URL: 'tiles.directService.address',
      DIRECT_SERVICE_REGISTRATION_URL: 'tiles.directService.registrationAddress',
      WIRE_MASTER_URL: 'tiles.wireMaster.address',
      MASTER_DATA_URL: 'tiles.masterData.address',
    },
  },
);

/** The maker's own, in the order in which they are written. */
export function ownApplications(all: Readonly<Record<string, TileEntry>>): [id: string, TileEntry][] {
  return Object.entries(all).filter(([id]) => !BUILT_IN_SERVICES.some((builtIn) => builtIn === id));
}
