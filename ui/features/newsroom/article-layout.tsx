import type { ReactNode } from 'react';
import { Blocks, FallbackNotice } from '~/ui/features/content/blocks/blocks';
import type { PageBody } from '~/ui/features/content/blocks/page-body';
import { Picture } from '~/ui/kit/picture';
import { writtenIn } from '~/ui/kit/written-in';
import { ShareButton } from './share-button';
import './article-layout.css';

interface ArticleLayoutProps {
  readonly body: PageBody;
  readonly overline: ReactNode;
  /** Who wrote it, and when. */
  readonly byline: ReactNode;
  readonly shareUrl?: string;
  /** Follows the text, in its column. */
  readonly children: ReactNode;
}

export function ArticleLayout({ body, overline, byline, shareUrl, children }: ArticleLayoutProps): ReactNode {
  const { title, description, image, fallback } = body;
  return (
    <article className="article">
      <FallbackNotice body={body} />
      <header className="container article__head">
        <p className="overline">{overline}</p>
        <h1 {...writtenIn(fallback?.language)}>{title}</h1>
        {description && (
          <p className="lead" {...writtenIn(fallback?.language)}>
            {description}
          </p>
        )}
        <div className="article__byline">
          <div className="cluster small">{byline}</div>
          {shareUrl && <ShareButton title={title} url={shareUrl} />}
        </div>
      </header>
      {image && (
        <div className="container article__picture" {...writtenIn(fallback?.language)}>
          <Picture image={image} preset="stretched" priority />
        </div>
      )}
      <Blocks body={body} />
      <div className="container stack article__foot no-print">{children}</div>
    </article>
  );
}
