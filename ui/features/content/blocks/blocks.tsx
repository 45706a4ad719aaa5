import { Fragment, type ComponentType, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { BlockType } from '~/domain/content/blocks/blocks';
import { FlashMessage } from '~/ui/kit/flash-message';
import { writtenIn } from '~/ui/kit/written-in';
import { Accordion } from './accordion';
import { CallToAction } from './call-to-action';
import { Downloads } from './downloads';
import { FormBlock } from './form-block';
import { Hero } from './hero';
import { ImageText } from './image-text';
import { KeyFigures } from './key-figures';
import { LatestStoriesBlock } from './latest-stories-block';
import type { BlockProps, PageBody } from './page-body';
import { Quote } from './quote';
import { RichTextBlock } from './rich-text-block';
import { TableBlock } from './table-block';
import { TeaserGrid } from './teaser-grid';
import { VideoBlock } from './video-block';
import './blocks.css';

const REGISTRY: { readonly [Type in BlockType]: ComponentType<BlockProps<Type>> } = {
  hero: Hero,
  richText: RichTextBlock,
  imageText: ImageText,
  teaserGrid: TeaserGrid,
  keyFigures: KeyFigures,
  quote: Quote,
  accordion: Accordion,
  video: VideoBlock,
  downloads: Downloads,
  table: TableBlock,
  callToAction: CallToAction,
  form: FormBlock,
  latestStories: LatestStoriesBlock,
};

function renderBlock<Type extends BlockType>(type: Type, props: BlockProps<Type>): ReactNode {
  const Block: ComponentType<BlockProps<Type>> = REGISTRY[type];
  return <Block {...props} />;
}

interface BlocksProps {
  readonly body: PageBody;
  /** The screen has an `h1` already, so a hero must not bring another. */
  readonly hasHeading?: boolean;
  /** Goes after an opening hero, else first. */
  readonly notice?: ReactNode;
}

export function Blocks({ body, hasHeading = true, notice }: BlocksProps): ReactNode {
  return (
    <div className="blocks" {...writtenIn(body.fallback?.language)}>
      {hasHeading && notice}
      {body.blocks.map((block, index) => {
        const opensPage = index === 0 && !hasHeading;
        return (
          <Fragment key={block.id}>
            {renderBlock(block.type, { block, body, opensPage })}
            {opensPage && notice}
          </Fragment>
        );
      })}
    </div>
  );
}

export function FallbackNotice({ body: { fallback } }: { readonly body: Pick<PageBody, 'fallback'> }): ReactNode {
  const { t, i18n } = useTranslation();
  if (!fallback) return null;
  return (
    <div className="container fallback-notice" {...writtenIn(i18n.language)}>
      <FlashMessage>{t('content.fallback', { language: fallback.name })}</FlashMessage>
    </div>
  );
}
