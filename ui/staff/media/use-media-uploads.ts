import { useRef, useState } from 'react';
import {
  faultOfUpload,
  kindOfName,
  type MediaItem,
  type MediaKind,
  type UploadFault,
} from '~/domain/media/media-items';
import { fail, type Result } from '~/domain/shared/result';
import { postFile } from '~/ui/kit/post-file';
import { resultOf, type Mishap } from '../ask-server';
import { useEditorAddress } from '../use-editor-address';

type Outcome = Result<MediaItem, UploadFault | Mishap>;

export interface Upload {
  readonly id: number;
  readonly name: string;
  /** From 0 to 1. */
  readonly share: number;
  readonly fault?: UploadFault | Mishap;
}

async function send(address: string, file: File, onProgress: (share: number) => void): Promise<Outcome> {
  const { status, body } = await postFile(address, file, onProgress);
  return resultOf(status, body);
}

interface MediaUploads {
  /** Those on their way, and those that were refused. */
  readonly uploads: readonly Upload[];
  /** Sends one at a time, and resolves with those that were taken. */
  readonly upload: (files: readonly File[]) => Promise<MediaItem[]>;
}

export function useMediaUploads(kind: MediaKind | undefined): MediaUploads {
  const address = `${useEditorAddress()}/api/media/upload`;
  const [uploads, setUploads] = useState<readonly Upload[]>([]);
  const count = useRef(0);
  const update = (id: number, change: Partial<Upload>): void =>
    setUploads((all) => all.map((one) => (one.id === id ? { ...one, ...change } : one)));

  async function upload(files: readonly File[]): Promise<MediaItem[]> {
    const queue = files.map((file) => ({ file, id: count.current++, name: file.name, share: 0 }));
    setUploads((all) => [...all.filter(({ fault }) => !fault), ...queue]);
    const taken: MediaItem[] = [];
    for (const { file, id } of queue) {
      const fault = kind && kindOfName(file.name) !== kind ? 'wrongKind' : faultOfUpload(file.name, file.size);
      const outcome = fault ? fail(fault) : await send(address, file, (share) => update(id, { share }));
      if (outcome.ok) {
        taken.push(outcome.value);
        setUploads((all) => all.filter((one) => one.id !== id));
      } else update(id, { fault: outcome.error });
    }
    return taken;
  }

  return { uploads, upload };
}
