import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ClassificationTeaser } from '~/domain/catalogue/teasers';
import { Card } from '~/ui/kit/card';
import { Link } from '~/ui/kit/link';
import { Picture } from '~/ui/kit/picture';
import { writtenIn } from '~/ui/kit/written-in';
import { PLACEHOLDER } from './placeholder';
import './classification-links.css';

interface ClassificationsProps {
  readonly classifications: readonly ClassificationTeaser[];
}

/** The overview: each field of the catalogue, with its families. */
export function ClassificationFields({ classifications }: ClassificationsProps): ReactNode {
  return classifications.map((field) => (
    <section key={field.to} className="classification-field">
      <div className="classification-field__text" {...writtenIn(field.language)}>
        <h2>
          <Link to={field.to}>
            {field.name}
            <ArrowRight />
          </Link>
        </h2>
        <p className="muted">{field.description}</p>
      </div>
      <ul className="card-grid">
        {(field.children.length > 0 ? field.children : [{ ...field, description: '' }]).map((family) => (
          <li key={family.to}>
            <Card
              title={family.name}
              link={family.to}
              image={family.image ?? PLACEHOLDER}
              text={family.description}
              {...writtenIn(family.language)}
            />
          </li>
        ))}
      </ul>
    </section>
  ));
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
