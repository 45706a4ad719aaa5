import type { ReactNode } from 'react';
import { PageHeader } from '~/ui/kit/page-header';
import { writtenIn } from '~/ui/kit/written-in';
import { Blocks, FallbackNotice } from './blocks/blocks';
import type { LoadedPage } from './load-page.server';
import { PasswordScreen } from './password-screen';

export function ContentScreen({ page: { body } }: { readonly page: LoadedPage }): ReactNode {
  if (!body) return <PasswordScreen />;
  const opensWithHero = body.blocks[0]?.type === 'hero';
  return (
    <>
      {!opensWithHero && (
        <div className="container content-heading" {...writtenIn(body.fallback?.language)}>
          <PageHeader title={body.title} lead={body.description} />
        </div>
      )}
      <Blocks body={body} hasHeading={!opensWithHero} notice={<FallbackNotice body={body} />} />
    </>
  );
}
