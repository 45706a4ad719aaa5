import { useEffect, useRef, useState, type ReactNode, type Ref } from 'react';
import { useTranslation } from 'react-i18next';
import './preview.css';

interface ScaledFrameProps {
  readonly frame: Ref<HTMLIFrameElement>;
  readonly path: string;
  readonly width: number;
}

/** A page at a width, scaled down where it does not fit. */
export function ScaledFrame({ frame, path, width }: ScaledFrameProps): ReactNode {
  const { t } = useTranslation();
  const room = useRef<HTMLDivElement>(null);
  const [roomWidth, setRoomWidth] = useState<number>();

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setRoomWidth(entry.contentRect.width));
    if (room.current) observer.observe(room.current);
    return () => observer.disconnect();
  }, []);

  const scale = Math.min(1, (roomWidth || width) / width);
  // Until its room is measured, the page would show cropped.
  const visibility = roomWidth === undefined ? 'hidden' : undefined;
  return (
    <div ref={room} className="preview__room">
      {/* oxlint-disable-next-line react/iframe-missing-sandbox -- our own page, which needs its scripts and the cookie */}
      <iframe
        ref={frame}
        src={path}
        title={t('editor.preview.title')}
        style={{ width, height: `${100 / scale}%`, scale, visibility }}
      />
    </div>
  );
}
