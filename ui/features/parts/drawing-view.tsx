import { ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import type { DrawingFacts } from '~/domain/parts/assembly';
import { IconButton } from '~/ui/kit/button';
import './parts.css';

interface DrawingViewProps {
  readonly name: string;
  readonly address: string;
  readonly drawing: Omit<DrawingFacts, 'mimeType'>;
  readonly marked?: string;
  readonly nameAt: (position: string) => string;
  readonly onMark: (position: string) => void;
  /** Gets a click beside the marks, in per cent. */
  readonly onPlace?: (x: number, y: number) => void;
}

const ZOOMS = [1, 1.5, 2.25, 3.5, 5];

/** The drawing is a picture, so an SVG's scripts never run. Its positions are buttons above it. */
export function DrawingView({ name, address, drawing, marked, nameAt, onMark, onPlace }: DrawingViewProps): ReactNode {
  const { t } = useTranslation();
  const frame = useRef<HTMLDivElement>(null);
  const [step, setStep] = useState(0);
  const { width, height, marks } = drawing;

  function zoomTo(next: number): void {
    const view = frame.current;
    if (!view || !(next in ZOOMS)) return;
    const x = (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth;
    const y = (view.scrollTop + view.clientHeight / 2) / view.scrollHeight;
    flushSync(() => setStep(next));
    view.scrollTo(x * view.scrollWidth - view.clientWidth / 2, y * view.scrollHeight - view.clientHeight / 2);
  }

  // Only the drawing moves, and never the page around it.
  useEffect(() => {
    const view = frame.current;
    const mark = marked === undefined ? undefined : view?.querySelector<HTMLElement>('[aria-pressed=true]');
    if (view && mark && mark !== document.activeElement)
      view.scrollTo(mark.offsetLeft - view.clientWidth / 2, mark.offsetTop - view.clientHeight / 2);
  }, [marked]);

  function place({ clientX, clientY, currentTarget }: MouseEvent<HTMLElement>): void {
    const box = currentTarget.getBoundingClientRect();
    onPlace?.(((clientX - box.left) / box.width) * 100, ((clientY - box.top) / box.height) * 100);
  }

  return (
    <div className="drawing" dir="ltr" data-theme="Default">
      <div
        ref={frame}
        className="drawing__frame"
        role="region"
        aria-label={name}
        tabIndex={0}
        style={{ aspectRatio: width / height }}
      >
        <div className="drawing__sheet" style={{ width: `${(ZOOMS[step] ?? 1) * 100}%`, aspectRatio: width / height }}>
          {/* oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- the column Marks places them without a pointer */}
          <img src={address} alt="" onClick={onPlace && place} data-placing={onPlace && ''} />
          {marks.map(({ position, x, y }) => (
            <button
              key={[position, x, y].join()}
              type="button"
              className="drawing__mark"
              style={{ left: `${x}%`, top: `${y}%` }}
              aria-label={`${position}: ${nameAt(position)}`}
              aria-pressed={position === marked}
              onClick={() => onMark(position)}
            >
              {position}
            </button>
          ))}
        </div>
      </div>
      <div className="drawing__zoom needs-script no-print">
        <IconButton label={t('parts.zoomOut')} aria-disabled={step === 0} onClick={() => zoomTo(step - 1)}>
          <ZoomOut size={20} />
        </IconButton>
        <IconButton
          label={t('parts.zoomIn')}
          aria-disabled={step === ZOOMS.length - 1}
          onClick={() => zoomTo(step + 1)}
        >
          <ZoomIn size={20} />
        </IconButton>
      </div>
    </div>
  );
}
