import { may, type Actor } from '~/domain/access/actor';
import type { Write } from '~/domain/access/write';
import { WHOLE_DAY } from '~/domain/content/pages/embargo';
import type { FileStore } from '~/domain/media/file-store';
import { canonicalJson } from '~/domain/shared/canonical-json';
import { freeKey } from '~/domain/shared/free-key';
import { fail, ok, type Result } from '~/domain/shared/result';
import type { Signer } from '~/domain/shared/signer';
import { tidyLine } from '~/domain/shared/typed-text';
import type { StoredList } from '~/domain/transfer/stored-list';
import { filesOf, storageKeyOf, type FileRef, type Software, type SoftwareFile } from './software';
import { FILE_NAME_SHAPE, withTexts, type ReleaseDetails, type SoftwareDetails } from './software-form';

export interface KeptSoftware extends Software {
  /** Stands for it as it is now. */
  readonly seen: string;
}

export type SoftwareChange =
  | { readonly intent: 'save'; readonly details: SoftwareDetails }
  | { readonly intent: 'release'; readonly was?: string; readonly details: ReleaseDetails }
  | { readonly intent: 'platform'; readonly version: string; readonly fileName: string; readonly platform: string }
  /** The file, or else the release, or else all of it. */
  | { readonly intent: 'remove'; readonly version?: string; readonly fileName?: string };

export type DownloadRefusal =
  | 'forbidden'
  | 'read-only'
  | 'notFound'
  | 'conflict'
  | 'invalid'
  | 'empty'
  | 'versionTaken';

export interface DownloadOffice {
  readonly isReadOnly: boolean;
  list(actor: Actor): Promise<Result<KeptSoftware[], 'forbidden'>>;
  /** Without `target`, a change makes new software. */
  change(
    actor: Actor,
    change: SoftwareChange,
    target?: Pick<KeptSoftware, 'id' | 'seen'>,
  ): Promise<Result<void, DownloadRefusal>>;
  /** Replaces a file of the same name. */
  upload(actor: Actor, ref: FileRef, body: AsyncIterable<Uint8Array>): Promise<Result<void, DownloadRefusal>>;
}

/** Puts a file where `storageKeyOf` finds it. */
export type KeepSoftwareFile = (body: AsyncIterable<Uint8Array>) => Promise<Pick<SoftwareFile, 'size' | 'sha256'>>;

interface Ports {
  readonly isReadOnly: boolean;
  readonly software: StoredList<Software>;
  readonly keepFile: KeepSoftwareFile;
  readonly noteEdit: (name: string, actor: Actor) => Promise<void>;
  readonly fileStore: Pick<FileStore, 'remove'>;
  readonly signer: Pick<Signer, 'fingerprint'>;
  readonly write: Write;
}

type Edited = Result<Software | undefined, DownloadRefusal>;

const subjectOfSoftware = (id: string): string => `download ${id}`;

/** By the names under which their edits were noted. One that was removed is `null`. */
export function editedSoftware(
  entries: readonly Software[],
  noted: readonly string[],
): ReadonlyMap<string, Software | null> {
  const names = noted.filter((name) => name.startsWith(subjectOfSoftware('')));
  return new Map(names.map((name) => [name, entries.find(({ id }) => subjectOfSoftware(id) === name) ?? null]));
}

function blankSoftware(name: string, all: readonly Software[]): Software {
  const id = freeKey(
    name,
    all.map((one) => one.id),
    'software',
  );
  return { id, name, description: {}, userTypes: [], releases: [] };
}

function withFiles(
  software: Software,
  version: string,
  edit: (files: readonly SoftwareFile[]) => SoftwareFile[],
): Edited {
  if (!software.releases.some((release) => release.version === version)) return fail('notFound');
  return ok({
    ...software,
    releases: software.releases.map((one) => (one.version === version ? { ...one, files: edit(one.files) } : one)),
  });
}

function edited(software: Software, change: SoftwareChange): Edited {
  const { releases } = software;
  switch (change.intent) {
    case 'save':
      return ok({
        ...software,
        ...change.details,
        description: withTexts(software.description, change.details.description, tidyLine),
      });
    case 'release': {
      const { version, day, notes } = change.details;
      const old = releases.find((one) => one.version === change.was);
      if (releases.some((one) => one !== old && one.version === version)) return fail('versionTaken');
      const release = {
        version,
        date: old?.date.startsWith(day) ? old.date : day + WHOLE_DAY,
        notes: withTexts(old?.notes ?? {}, notes, (text) =>
          text
            .split('\n')
            .map((line) => tidyLine(line).replace(/^[-•*] /, ''))
            .filter(Boolean),
        ),
        files: old?.files ?? [],
      };
      return ok({
        ...software,
        releases: old ? releases.map((one) => (one === old ? release : one)) : [release, ...releases],
      });
    }
    case 'platform':
      return withFiles(software, change.version, (files) =>
        files.map((file) =>
          file.name === change.fileName ? { ...file, platform: change.platform || undefined } : file,
        ),
      );
    case 'remove': {
      const { version, fileName } = change;
      if (version === undefined) return ok(undefined);
      if (fileName === undefined)
        return ok({ ...software, releases: releases.filter((one) => one.version !== version) });
      return withFiles(software, version, (files) => files.filter(({ name }) => name !== fileName));
    }
  }
}

export function createDownloadOffice({
  isReadOnly,
  software,
  keepFile,
  noteEdit,
  fileStore,
  signer,
  write,
}: Ports): DownloadOffice {
  const seenOf = (entry: Software): string => signer.fingerprint('software', canonicalJson(entry));

  async function rewrite(
    actor: Actor,
    action: string,
    find: (all: readonly Software[]) => Software | undefined,
    edit: (entry: Software) => Edited,
  ): Promise<Result<void, DownloadRefusal>> {
    if (isReadOnly) return fail('read-only');
    const withdrawn = await write<string[], DownloadRefusal>(actor, 'manage-machines', async (note) => {
      const all = await software.all();
      const before = find(all);
      if (!before) return fail('notFound');
      const after = edit(before);
      if (!after.ok) return after;
      const entries = (all.includes(before) ? all : [...all, before]).flatMap((one) =>
        one === before ? (after.value ?? []) : one,
      );
      await software.replace(entries);
      await noteEdit(subjectOfSoftware(before.id), actor);
      note({ action, subject: (after.value ?? before).name });
      const kept = new Set(filesOf(entries).map(storageKeyOf));
      return ok(
        filesOf([before])
          .map(storageKeyOf)
          .filter((key) => !kept.has(key)),
      );
    });
    if (!withdrawn.ok) return withdrawn;
    for (const key of withdrawn.value) await fileStore.remove(key);
    return ok();
  }

  return {
    isReadOnly,

    async list(actor) {
      if (!may(actor, 'manage-machines')) return fail('forbidden');
      return ok(isReadOnly ? [] : (await software.all()).map((entry) => ({ ...entry, seen: seenOf(entry) })));
    },

    change: (actor, change, target) =>
      rewrite(
        actor,
        change.intent === 'remove' ? 'remove-download' : 'change-download',
        (all) =>
          !target && change.intent === 'save'
            ? blankSoftware(change.details.name, all)
            : all.find(({ id }) => id === target?.id),
        (entry) => (target && target.seen !== seenOf(entry) ? fail('conflict') : edited(entry, change)),
      ),

    async upload(actor, { softwareId, version, fileName }, body) {
      if (!may(actor, 'manage-machines')) return fail('forbidden');
      if (isReadOnly) return fail('read-only');
      const name = fileName.normalize();
      // The router takes an address that ends in .data for a request of its own.
      if (!FILE_NAME_SHAPE.test(name) || name.endsWith('.data')) return fail('invalid');
      const find = (all: readonly Software[]): Software | undefined => all.find(({ id }) => id === softwareId);
      if (!find(await software.all())?.releases.some((one) => one.version === version)) return fail('notFound');
      const measures = await keepFile(body);
      if (measures.size === 0) return fail('empty');
      return rewrite(actor, 'upload-download', find, (entry) =>
        withFiles(entry, version, (files) => [
          ...files.filter((file) => file.name !== name),
          { ...files.find((file) => file.name === name), name, ...measures },
        ]),
      );
    },
  };
}
