import type { ReactNode } from 'react';
import type { ShownSpecification } from '~/domain/catalogue/configurations';
import { SpecificationValue } from './specification-value';

interface KeyFactsProps {
  readonly facts: readonly ShownSpecification[];
  readonly className: string;
}

export function KeyFacts({ facts, className }: KeyFactsProps): ReactNode {
  if (facts.length === 0) return null;
  return (
    <dl className={className}>
      {facts.map((fact) => (
        <div key={fact.id}>
          <dt>{fact.name}</dt>
          <dd>
            <SpecificationValue specification={fact} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
