import { useRef, type ReactNode } from 'react';
import { isPreviewable } from '~/domain/editorial/preview';
import { useDocumentData } from '~/ui/frame/document-data';
import { ScaledFrame } from './scaled-frame';
import { useScreen } from './screens';
import { useChoice } from './use-choice';
import { useFrameClicks } from './use-frame-clicks';

interface PreviewFrameProps {
  readonly path: string;
  /** Where visitors find the page, which is what its links are relative to. */
  readonly publicUrl: string;
  readonly ownOrigins: readonly string[];
}

export function PreviewFrame({ path, publicUrl, ownOrigins }: PreviewFrameProps): ReactNode {
  const { segments } = useDocumentData();
  const { choose } = useChoice();
  const { width } = useScreen();
  const frame = useRef<HTMLIFrameElement>(null);

  // The workspace follows links itself, so that its controls never act on another page than the one in view.
  useFrameClicks(frame, (event) => {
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

  return <ScaledFrame {...{ frame, path, width }} />;
}

/** `instanceof` would say no: the frame has classes of its own. */
function isAnchor(target: EventTarget): target is HTMLAnchorElement {
  return 'tagName' in target && target.tagName === 'A';
}
