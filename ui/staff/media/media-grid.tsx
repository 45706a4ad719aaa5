import { FileText, Film } from 'lucide-react';
import type { ReactNode } from 'react';
import { pictureOf, type Image } from '~/domain/media/image';
import type { MediaItem } from '~/domain/media/media-items';
import './media.css';

export function Thumbnail({ image }: { readonly image: Omit<Image, 'alt'> }): ReactNode {
  const { src } = pictureOf({ ...image, alt: '' }, 'classificationSmall');
  return <img className="thumbnail" src={src} alt="" loading="lazy" />;
}

interface MediaGridProps {
  readonly items: readonly MediaItem[];
  readonly onPick: (item: MediaItem) => void;
}

export function MediaGrid({ items, onPick }: MediaGridProps): ReactNode {
  return (
    <ul className="media-grid">
      {items.map((item) => (
        <li key={item.url}>
          <button type="button" title={item.fileName} onClick={() => onPick(item)}>
            {item.image ? (
              <Thumbnail image={item.image} />
            ) : (
              <span className="thumbnail">{item.kind === 'video' ? <Film size={32} /> : <FileText size={32} />}</span>
            )}
            <span className="media-grid__name">{item.fileName}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
