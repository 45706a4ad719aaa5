import type { ReactNode } from 'react';
import type { Model } from '~/domain/machines/models';
import { PLACEHOLDER } from '~/ui/features/catalogue/placeholder';
import { Picture } from '~/ui/kit/picture';
import './machines.css';

export function ModelPicture({ model }: { readonly model: Model }): ReactNode {
  return (
    <Picture image={{ ...(model.image ?? PLACEHOLDER), alt: '' }} preset="gallery" className="model-picture" priority />
  );
}
