import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Image, ImagePreset } from '~/domain/media/image';
import type { ResolvedLink } from '~/domain/sites/addresses/link';
import { ContentLink } from './link';
import { Picture } from './picture';
import { writtenIn } from './written-in';
import './card.css';

interface CardProps {
  readonly title: string;
  readonly headingLevel?: 2 | 3;
  /** The whole card leads there. */
  readonly link?: ResolvedLink | string;
  readonly image?: Image;
  readonly preset?: ImagePreset;
  /** How wide the image shows, where that is not a column of the card grid. */
  readonly sizes?: string;
  /** For the first card of a page that opens with cards. */
  readonly priority?: boolean;
  readonly overline?: ReactNode;
  readonly text?: string;
  readonly lang?: string;
  /** Goes at the foot. Links and buttons in it stay clickable. */
  readonly children?: ReactNode;
}

const CARD_SIZES = '(min-width: 64rem) 26rem, (min-width: 44rem) 46vw, 92vw';

export function Card({
  title,
  headingLevel = 3,
  link,
  image,
  preset = 'classificationSmall',
  sizes = CARD_SIZES,
  priority,
  overline,
  text,
  lang,
  children,
}: CardProps): ReactNode {
  const Heading = `h${headingLevel}` as const;
  const target: ResolvedLink | undefined =
    typeof link === 'string' ? { to: link, text: title, mode: 'internal' } : link;
  return (
    <div className="card" {...writtenIn(lang)}>
      {image && (
        <Picture
          image={{ ...image, alt: '' }}
          preset={preset}
          sizes={sizes}
          priority={priority}
          className="card__image"
        />
      )}
      <div className="card__body">
        {overline && <p className="card__overline">{overline}</p>}
        <Heading className="card__title">
          {target ? (
            <ContentLink link={target} className="card__link">
              {title}
            </ContentLink>
          ) : (
            title
          )}
        </Heading>
        {text && <p className="card__text">{text}</p>}
        {children ? (
          <div className="card__foot">{children}</div>
        ) : (
          target && <ArrowRight className="card__arrow" size={20} />
        )}
      </div>
    </div>
  );
}
