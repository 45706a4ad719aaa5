import type { SignedInUser } from '~/domain/access/visitor';
import type { UserType } from '~/domain/directory/access';
import type { Timestamp } from '~/domain/shared/clock';
import type { Localized } from '~/domain/shared/language';

export interface SoftwareFile {
  readonly name: string;
  /** What it runs on, such as "Windows 11". */
  readonly platform?: string;
  readonly size: number;
  /** In lower-case hexadecimal. */
  readonly sha256: string;
}

export interface SoftwareRelease {
  readonly version: string;
  readonly date: Timestamp;
  /** One plain text for each change. */
  readonly notes: Localized<readonly string[]>;
  readonly files: readonly SoftwareFile[];
}

export interface Software {
  readonly id: string;
  readonly name: string;
  readonly description: Localized<string>;
  /** Who may see and download it. */
  readonly userTypes: readonly UserType[];
  readonly releases: readonly SoftwareRelease[];
}

export interface FileRef {
  readonly softwareId: string;
  readonly version: string;
  readonly fileName: string;
}

/** Where a file's bytes are. It stays on the server. */
export type FileOrigin =
  | { readonly kind: 'stored'; readonly key: string }
  | { readonly kind: 'upstream'; readonly url: string };

export interface Licensee extends Pick<SignedInUser, 'idToken'> {
  readonly userType: UserType;
}

/** Answers only with what the licensee may have. */
export interface SoftwareSource {
  softwareFor(licensee: Licensee): Promise<Software[]>;
  originOf(licensee: Licensee, ref: FileRef): Promise<FileOrigin | undefined>;
}

export function offeredTo(userType: UserType, software: readonly Software[]): Software[] {
  return software.filter(({ userTypes }) => userTypes.includes(userType));
}

export function findFile(
  software: readonly Software[],
  { softwareId, version, fileName }: FileRef,
): SoftwareFile | undefined {
  return software
    .find(({ id }) => id === softwareId)
    ?.releases.find((release) => release.version === version)
    ?.files.find(({ name }) => name === fileName);
}

export function filesOf(software: readonly Software[]): (SoftwareFile & { readonly ref: FileRef })[] {
  return software.flatMap(({ id, releases }) =>
    releases.flatMap(({ version, files }) =>
      files.map((file) => ({ ...file, ref: { softwareId: id, version, fileName: file.name } })),
    ),
  );
}

/** Apart from the media library, whose files anyone may fetch by their hash. */
export function storageKeyOf({ sha256 }: Pick<SoftwareFile, 'sha256'>): string {
  return `software/${sha256}`;
}
