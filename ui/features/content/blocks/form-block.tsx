import type { ReactNode } from 'react';
import { PageForm } from '~/ui/features/enquiries/page-form';
import { BlockFrame } from './block-frame';
import type { BlockProps } from './page-body';

export function FormBlock({ block, body }: BlockProps<'form'>): ReactNode {
  return (
    <BlockFrame id={block.id} title={block.title} lead={block.lead} text>
      <PageForm name={block.form} countries={body.forms?.countries} defaults={{ file: block.fileSlug }} />
    </BlockFrame>
  );
}
