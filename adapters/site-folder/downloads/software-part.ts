import { filesOf, storageKeyOf, type Software, type SoftwareFile } from '~/domain/downloads/software';
import type { FileStore } from '~/domain/media/file-store';
import type { Language } from '~/domain/shared/language';
import type { SiteFolderPart } from '~/domain/transfer/site-folder-part';
import type { StoredList } from '~/domain/transfer/stored-list';
import { listFilePart, type ListEdits } from '../files/list-file';
import type { Reading } from '../files/reading';
import { decode } from '../yaml/decode-yaml';
import type { YamlSource } from '../yaml/parse-yaml';
import { softwareFormat, type WrittenSoftware } from './formats';
import { exportFiles, measureFile, saveFiles, softwarePath } from './software-files';

interface SoftwarePartPorts {
  readonly fallbackLanguage: Language;
  readonly software: StoredList<Software>;
  readonly edits?: ListEdits<Software>;
  readonly fileStore: FileStore;
  readonly afterCommit: (callback: () => Promise<void>) => Promise<void>;
}

export function createSoftwarePart({
  software,
  fileStore,
  afterCommit,
  edits,
  fallbackLanguage,
}: SoftwarePartPorts): SiteFolderPart {
  const format = softwareFormat(fallbackLanguage);

  async function replaceAndTidy(entries: readonly Software[]): Promise<void> {
    const kept = new Set(filesOf(entries).map(storageKeyOf));
    const withdrawn = filesOf(await software.all()).filter((file) => !kept.has(storageKeyOf(file)));
    await software.replace(entries);
    await afterCommit(async () => {
      for (const file of withdrawn) await fileStore.remove(storageKeyOf(file));
    });
  }

  return listFilePart(
    {
      name: 'downloads',
      edits,
      decode(source, reading) {
        const written = decode(format, source, reading);
        return written && withMeasures(written, source, reading);
      },
      encode: (entry) => format.encode(withoutMeasures(entry)),
      saveFiles: (entries, { folder }) => saveFiles(entries, folder, fileStore),
      exportFiles: (entries, directory) => exportFiles(entries, directory, fileStore),
    },
    { ...software, replace: replaceAndTidy },
  );
}

async function withMeasures(written: WrittenSoftware, source: YamlSource, reading: Reading): Promise<Software> {
  const releases = [];
  for (const [releaseIndex, release] of written.releases.entries()) {
    const files: SoftwareFile[] = [];
    for (const [fileIndex, file] of release.files.entries()) {
      const ref = { softwareId: written.id, version: release.version, fileName: file.name };
      const measures = await measureFile(reading.folder, ref);
      const line = source.lineOf(['releases', releaseIndex, 'files', fileIndex]);
      if (measures.ok) files.push({ ...file, ...measures.value });
      else reading.report({ file: source.file, line, cause: `${softwarePath(ref)}: ${measures.error}` });
    }
    releases.push({ ...release, files });
  }
  return { ...written, releases };
}

function withoutMeasures(software: Software): WrittenSoftware {
  const releases = software.releases.map((release) => ({
    ...release,
    files: release.files.map(({ name, platform }) => ({ name, platform })),
  }));
  return { ...software, releases };
}
