import type { ReactNode } from 'react';
import { BlockFrame } from '~/ui/blocks/block-frame';
import type { BlockProps } from '~/ui/blocks/page-body';
import { FORMS } from './forms';

export function FormBlock({ block, body }: BlockProps<'form'>): ReactNode {
  const Form = FORMS[block.form];
  return (
    <BlockFrame id={block.id} title={block.title} lead={block.lead} text>
      <Form countries={body.forms?.countries ?? []} defaults={{ file: block.fileSlug }} />
    </BlockFrame>
  );
}
