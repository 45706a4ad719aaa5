import { Upload } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  LARGEST_MEDIUM_BYTES,
  MEDIA_EXTENSIONS,
  MEDIA_KINDS,
  type MediaItem,
  type MediaKind,
} from '~/domain/media/media-items';
import { buttonClass } from '~/ui/kit/button';
import { FlashMessage } from '~/ui/kit/flash-message';
import { useMediaUploads } from './use-media-uploads';
import './media.css';

interface DropZoneProps {
  /** Without one, it takes every kind. */
  readonly kind?: MediaKind;
  /** Gets the files that were taken, and whether those are all that were dropped. */
  readonly onUploaded: (items: readonly MediaItem[], areAll: boolean) => void;
}

/** Takes files that are dropped anywhere on its dialog or screen, as a browser would else leave to show them. */
export function DropZone({ kind, onUploaded }: DropZoneProps): ReactNode {
  const { t } = useTranslation();
  const zone = useRef<HTMLDivElement>(null);
  const [isOver, setOver] = useState(false);
  const { uploads, upload } = useMediaUploads(kind);
  const extensions = (kind ? [kind] : MEDIA_KINDS).flatMap((one) => MEDIA_EXTENSIONS[one]);
  const limits = { types: extensions.join(', ').toUpperCase(), megabytes: LARGEST_MEDIUM_BYTES / 2 ** 20 };

  function take(list: FileList | null | undefined): void {
    const files = [...(list ?? [])];
    if (files.length > 0) void upload(files).then((items) => onUploaded(items, items.length === files.length));
  }

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') take(event.dataTransfer.files);
  });
  useEffect(() => {
    const listening = new AbortController();
    const area = zone.current?.closest<HTMLElement>('dialog, main');
    for (const name of ['dragover', 'dragleave', 'drop'] as const) {
      area?.addEventListener(name, (event) => onDrag(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return (
    <div ref={zone} className="drop-zone" data-over={isOver || undefined}>
      <div className="cluster">
        <label className={buttonClass({ variant: 'secondary', small: true })}>
          <Upload /> {t('staff.media.upload')}
          <input
            type="file"
            multiple
            className="visually-hidden"
            accept={extensions.map((extension) => `.${extension}`).join(',')}
            onChange={({ target }) => {
              take(target.files);
              target.value = '';
            }}
          />
        </label>
        <p className="muted">{t('staff.media.drop', limits)}</p>
      </div>
      {uploads.map(({ id, name, share, fault }) =>
        fault ? (
          <FlashMessage key={id} type="error" hideable>
            <strong>{name}</strong>: {t(`staff.media.faults.${fault}`, limits)}
          </FlashMessage>
        ) : (
          <label key={id} className="drop-zone__upload">
            {name} <progress value={share} />
          </label>
        ),
      )}
    </div>
  );
}
