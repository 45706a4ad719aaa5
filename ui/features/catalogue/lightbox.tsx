import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '~/ui/kit/button';
import { Dialog } from '~/ui/kit/dialog';
import { Picture } from '~/ui/kit/picture';
import { Thumbnails, type ImageChoice } from './thumbnails';

interface LightboxProps extends ImageChoice {
  readonly name: string;
  readonly onClose: () => void;
}

const KEY_STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export function Lightbox({ name, images, index, onChoose, onClose }: LightboxProps): ReactNode {
  const { t } = useTranslation();
  const image = images[index];
  const step = (by: number): void => onChoose((index + by + images.length) % images.length);
  const onKeyDown = useEffectEvent(({ key }: KeyboardEvent) =>
    step((KEY_STEPS[key] ?? 0) * (document.dir === 'rtl' ? -1 : 1)),
  );
  useEffect(() => {
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, []);

  const footer = images.length > 1 && (
    <>
      <IconButton label={t('catalogue.gallery.previous')} onClick={() => step(-1)}>
        <ChevronLeft />
      </IconButton>
      <Thumbnails images={images} index={index} preset="lightboxThumb" onChoose={onChoose} />
      <IconButton label={t('catalogue.gallery.next')} onClick={() => step(1)}>
        <ChevronRight />
      </IconButton>
    </>
  );
  return (
    <Dialog title={name} variant="full" className="lightbox" footer={footer} onClose={onClose}>
      {image && <Picture image={{ ...image, alt: image.alt || name }} preset="stretched" priority />}
    </Dialog>
  );
}
