import type { ReactNode } from 'react';
import { PageForm } from '~/ui/features/enquiries/page-form';
import { BlockFrame } from './block-frame';
import type { BlockProps } from './page-body';

export function FormBlock({ block, body }: BlockProps<'form'>): ReactNode {
  const form = body.forms?.find(({ name }) => name === block.form);
  if (!form) return null;
  return (
    <BlockFrame id={block.id} title={block.title} lead={block.lead} text>
      <PageForm form={form} defaults={{ file: block.fileSlug }} />
    </BlockFrame>
  );
}
