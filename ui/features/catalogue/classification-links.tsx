import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ClassificationTeaser } from '~/domain/catalogue/teasers';
import { Link } from '~/ui/kit/link';
import { Picture } from '~/ui/kit/picture';
import { writtenIn } from '~/ui/kit/written-in';
import { PLACEHOLDER } from './placeholder';
import './classification-links.css';

interface ClassificationsProps {
  readonly classifications: readonly ClassificationTeaser[];
}

/** Short cuts to the classifications one level down, above a list that holds all their products. */
export function ClassificationTiles({ classifications }: ClassificationsProps): ReactNode {
  return (
    <ul className="classification-tiles no-print">
      {classifications.map(({ name, to, image, language }) => (
        <li key={to}>
          <Link to={to} {...writtenIn(language)}>
            <Picture image={{ ...(image ?? PLACEHOLDER), alt: '' }} preset="lightboxThumb" />
            <span>{name}</span>
            <ArrowRight size={18} />
          </Link>
        </li>
      ))}
    </ul>
  );
}
