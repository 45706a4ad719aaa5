import type { SignedInUser } from '~/domain/access/visitor';
import type { UserType } from '~/domain/directory/access';
import { downloadsApplication, type RoleNames } from '~/domain/identity/roles';
import { userTypeIn } from '~/domain/identity/service-status';
import type { Timestamp } from '~/domain/shared/clock';
import { bestLanguage, type Language, type Localized } from '~/domain/shared/language';
import { pathAt, type Place } from '~/domain/sites/addresses/address';
import { FILES_SEGMENT } from './segments';
import type {
  FileOrigin,
  FileRef,
  Licensee,
  Software,
  SoftwareFile,
  SoftwareRelease,
  SoftwareSource,
} from './software';
import { compareVersions, isPreview } from './versions';

/** With the language that it is in, which may be a fallback. */
export interface Worded<Value> {
  readonly language: Language;
  readonly value: Value;
}

export interface FileView extends SoftwareFile {
  readonly path: string;
}

export interface ReleaseView {
  readonly version: string;
  readonly date: Timestamp;
  readonly isPreview: boolean;
  readonly notes?: Worded<readonly string[]>;
  readonly files: readonly FileView[];
}

export interface SoftwareView {
  readonly id: string;
  readonly name: string;
  readonly description?: Worded<string>;
  /** The highest version that is no preview, if there is one. */
  readonly current: ReleaseView;
  readonly others: readonly ReleaseView[];
}

export interface Downloads {
  readonly application: string;
  /** Absent where the application has no user types. */
  readonly userType?: UserType;
  /** Only for cloud users. */
  readonly cloudAddress?: string;
  readonly software: readonly SoftwareView[];
}

type Downloader = Pick<SignedInUser, 'roles' | 'idToken'>;

/** Someone without the application's role gets nothing. */
export interface DownloadCenter {
  downloadsFor(user: Downloader, place: Place): Promise<Downloads | undefined>;
  originOf(user: Downloader, ref: FileRef): Promise<FileOrigin | undefined>;
}

export function createDownloadCenter(
  { softwareSource, roleNames }: { readonly softwareSource: SoftwareSource; readonly roleNames: RoleNames },
  { segment, cloudAddress }: { readonly segment: string; readonly cloudAddress?: string },
): DownloadCenter {
  const application = downloadsApplication(roleNames);

  function licenseeOf({ roles, idToken }: Downloader): Licensee | undefined {
    const userType = userTypeIn(application, roles);
    return userType === 'unknown' ? undefined : { userType, idToken };
  }

  return {
    async downloadsFor(user, place) {
      const licensee = licenseeOf(user);
      if (!application || !licensee) return undefined;
      const { userType } = licensee;
      const software = await softwareSource.softwareFor(licensee);
      return {
        application: application.id,
        userType: application.onPremisesRole === undefined ? undefined : userType,
        cloudAddress: userType === 'cloud' ? cloudAddress : undefined,
        software: software.flatMap((entry) => softwareView(entry, place, segment) ?? []),
      };
    },
    async originOf(user, ref) {
      const licensee = licenseeOf(user);
      return licensee && softwareSource.originOf(licensee, ref);
    },
  };
}

function softwareView(
  { id, name, description, releases }: Software,
  place: Place,
  segment: string,
): SoftwareView | undefined {
  const views = releases
    .toSorted((a, b) => compareVersions(b.version, a.version))
    .map((release) => releaseView(id, release, place, segment));
  const current = views.find((view) => !view.isPreview) ?? views[0];
  const others = views.filter((view) => view !== current);
  return current && { id, name, description: worded(description, place), current, others };
}

function releaseView(
  softwareId: string,
  { version, date, notes, files }: SoftwareRelease,
  place: Place,
  segment: string,
): ReleaseView {
  const folder = [place.site.portalSegment, segment, FILES_SEGMENT, softwareId, version];
  return {
    version,
    date,
    isPreview: isPreview(version),
    notes: worded(notes, place),
    files: files.map((file) => ({ ...file, path: pathAt(place, [...folder, file.name]) })),
  };
}

function worded<Value>(values: Localized<Value>, { locale }: Place): Worded<Value> | undefined {
  const language = bestLanguage(values, locale) ?? locale.language;
  const value = values[language];
  return value === undefined ? undefined : { language, value };
}
