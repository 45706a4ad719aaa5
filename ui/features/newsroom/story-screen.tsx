import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { categoryPath } from '~/ui/features/content/blocks/category-path';
import type { PageBody } from '~/ui/features/content/blocks/page-body';
import { PublicationDate } from '~/ui/features/content/blocks/publication-date';
import { StoryCards } from '~/ui/features/content/blocks/story-cards';
import { Card } from '~/ui/kit/card';
import { Link } from '~/ui/kit/link';
import { PLACEHOLDER } from '../catalogue/placeholder';
import { PageForm } from '../enquiries/page-form';
import { ArticleLayout } from './article-layout';
import { AuthorCard, Portrait } from './author-card';
import type { ShownStory } from './load-article.server';
import { SubscribeSection } from './subscribe-section';

export function StoryScreen({ story, body }: { readonly story: ShownStory; readonly body: PageBody }): ReactNode {
  const { t } = useTranslation();
  const { category, authors, products, furtherStories, overviewPath } = story;
  const overline = category ? (
    <Link to={categoryPath(overviewPath, category.slug)}>{category.name}</Link>
  ) : (
    t('stories.story')
  );
  const byline = (
    <>
      {authors.map((author) => (
        <Link key={author.id} to={author.to} rel="author" className="author-link">
          <Portrait author={author} /> {author.name}
        </Link>
      ))}
      <span className="muted">
        <PublicationDate date={story.publicationDay} />
      </span>
    </>
  );

  return (
    <>
      <ArticleLayout body={body} overline={overline} byline={byline} shareUrl={story.shareUrl}>
        {authors.map((author) => (
          <AuthorCard key={author.id} author={author} />
        ))}
        {story.feedback && <PageForm form={story.feedback} />}
      </ArticleLayout>
      <div className="container page article-more no-print">
        {products.length > 0 && (
          <section className="stack">
            <h2>{t('stories.products')}</h2>
            <ul className="card-grid story-cards">
              {products.map(({ name, to, image = PLACEHOLDER, shortDescription, language }) => (
                <li key={to}>
                  <Card title={name} link={to} image={image} text={shortDescription} lang={language} />
                </li>
              ))}
            </ul>
          </section>
        )}
        {furtherStories.length > 0 && (
          <section className="stack">
            <h2>{t('stories.further')}</h2>
            <StoryCards stories={furtherStories} />
          </section>
        )}
        <SubscribeSection title={t('stories.subscribe')} />
      </div>
    </>
  );
}
