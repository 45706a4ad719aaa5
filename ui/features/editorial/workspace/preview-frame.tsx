import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isPreviewable } from '~/domain/editorial/preview';
import { useDocumentData } from '~/ui/frame/document-data';
import { useScreen } from './screens';
import { useChoice } from './use-choice';

interface PreviewFrameProps {
  readonly path: string;
  /** Where visitors find the page, which is what its links are relative to. */
  readonly publicUrl: string;
  readonly ownOrigins: readonly string[];
}

/** The page at the chosen width, scaled down where it does not fit. */
export function PreviewFrame({ path, publicUrl, ownOrigins }: PreviewFrameProps): ReactNode {
  const { t } = useTranslation();
  const { segments } = useDocumentData();
  const { choose } = useChoice();
  const { width } = useScreen();
  const room = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLIFrameElement>(null);
  const [roomWidth, setRoomWidth] = useState<number>();

  // The workspace follows links itself, so that its controls never act on another page than the one in view.
  const follow = useEffectEvent((event: MouseEvent) => {
    const href = event.composedPath().find(isAnchor)?.getAttribute('href');
    if (!href || href.startsWith('#') || !URL.canParse(href, publicUrl)) return;
    event.preventDefault();
    const url = new URL(href, publicUrl);
    if (ownOrigins.includes(url.origin) && isPreviewable(url, segments.portal)) {
      choose({ address: url.href, language: undefined, country: undefined });
    } else {
      window.open(url, '_blank', 'noopener');
    }
  });

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const listen = (): void =>
      frame.current?.contentDocument?.addEventListener('click', (event) => follow(event), { signal });
    listen();
    frame.current?.addEventListener('load', listen, { signal });

    const observer = new ResizeObserver(([entry]) => entry && setRoomWidth(entry.contentRect.width));
    if (room.current) observer.observe(room.current);
    return () => {
      listening.abort();
      observer.disconnect();
    };
  }, []);

  const scale = Math.min(1, (roomWidth ?? width) / width);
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

/** `instanceof` would say no: the frame has classes of its own. */
function isAnchor(target: EventTarget): target is HTMLAnchorElement {
  return 'tagName' in target && target.tagName === 'A';
}
