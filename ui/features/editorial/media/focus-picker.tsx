import type { KeyboardEvent, MouseEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { pictureOf, type Focus, type Image } from '~/domain/media/image';
import './medium.css';

interface FocusPickerProps {
  readonly image: Omit<Image, 'alt'>;
  readonly focus?: Focus;
  readonly onChange: (focus: Focus) => void;
}

const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-5, 0],
  ArrowRight: [5, 0],
  ArrowUp: [0, -5],
  ArrowDown: [0, 5],
};
const percent = (value: number): number => Math.min(100, Math.max(0, Math.round(value)));

export function FocusPicker({ image, focus: { x, y } = { x: 50, y: 50 }, onChange }: FocusPickerProps): ReactNode {
  const { t } = useTranslation();

  function point({ currentTarget, clientX, clientY, detail }: MouseEvent): void {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    // A click that a key made has no place.
    if (detail > 0)
      onChange({ x: percent(((clientX - left) / width) * 100), y: percent(((clientY - top) / height) * 100) });
  }

  function nudge(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    onChange({ x: percent(x + step[0]), y: percent(y + step[1]) });
  }

  return (
    <div className="field">
      <button
        type="button"
        className="focus-picker"
        aria-label={t('staff.media.focusAt', { x, y })}
        onClick={point}
        onKeyDown={nudge}
      >
        <img {...pictureOf({ ...image, alt: '' }, 'inline')} alt="" loading="lazy" />
        <span style={{ left: `${x}%`, top: `${y}%` }} />
      </button>
      <p className="field__hint">
        <strong>{t('staff.media.focus')}.</strong> {t('staff.media.focusHint')}
      </p>
    </div>
  );
}
