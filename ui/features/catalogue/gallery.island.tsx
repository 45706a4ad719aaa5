import { Expand } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Image } from '~/domain/media/image';
import { Picture } from '~/ui/kit/picture';
import { Lightbox } from './lightbox';
import { PLACEHOLDER } from './placeholder';
import { Thumbnails } from './thumbnails';
import './gallery.css';

export default function Gallery({
  name,
  images,
}: {
  readonly name: string;
  readonly images: readonly Image[];
}): ReactNode {
  const { t } = useTranslation();
  const [index, setIndex] = useState(0);
  const [isOpen, setOpen] = useState(false);
  const image = images[index];
  if (!image) return <Picture image={PLACEHOLDER} preset="gallery" className="gallery__stage" />;

  return (
    <div className="gallery">
      <a
        href={image.url}
        className="gallery__stage"
        onClick={(event) => {
          event.preventDefault();
          setOpen(true);
        }}
      >
        <Picture
          image={{ ...image, alt: image.alt || name }}
          preset="gallery"
          sizes="(min-width: 56rem) 36rem, 92vw"
          priority
        />
        <Expand size={20} className="no-print" />
        <span className="visually-hidden">{t('catalogue.gallery.enlarge')}</span>
      </a>
      <Thumbnails images={images} index={index} preset="galleryThumb" onChoose={setIndex} />

      {isOpen && (
        <Lightbox name={name} images={images} index={index} onChoose={setIndex} onClose={() => setOpen(false)} />
      )}
    </div>
  );
}
