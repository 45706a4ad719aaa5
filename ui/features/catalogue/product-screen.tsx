import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ProductPage } from '~/domain/catalogue/product-page';
import { classNames } from '~/ui/kit/class-names';
import { FlashMessage } from '~/ui/kit/flash-message';
import { ProductIntro } from './product-intro';
import { sectionsOf } from './product-sections';
import { RelatedStories } from './related-stories';
import type { RelatedStory } from './related-stories.server';
import '~/ui/kit/navigation.css';
import './product-screen.css';

interface ProductScreenProps {
  readonly page: ProductPage;
  readonly notice?: string;
  readonly stories: readonly RelatedStory[];
}

/** The page of a product or a service. */
export function ProductScreen({ page, notice, stories }: ProductScreenProps): ReactNode {
  const { t } = useTranslation();
  const successor = page.discontinued?.successor;
  const sections = sectionsOf(page);
  if (stories.length > 0) sections.push({ name: 'stories', content: <RelatedStories stories={stories} /> });
  return (
    <div className="container page">
      {notice && <FlashMessage>{notice}</FlashMessage>}
      {page.discontinued && (
        <FlashMessage
          type="warning"
          link={successor && { to: successor.to, text: t('catalogue.successor', { name: successor.name }) }}
        >
          {t('catalogue.discontinued')}
        </FlashMessage>
      )}
      <ProductIntro page={page} />
      {sections.length > 2 && (
        <nav className="tabs product-contents no-print" aria-label={t('catalogue.onThisPage')}>
          {sections.map(({ name }) => (
            <a key={name} href={`#${name}`}>
              {t(`catalogue.${name}`)}
            </a>
          ))}
        </nav>
      )}
      {sections.map(({ name, content, isWide }) => (
        <section key={name} id={name} className={classNames('product-section', !isWide && 'product-section--split')}>
          <h2>{t(`catalogue.${name}`)}</h2>
          {content}
        </section>
      ))}
    </div>
  );
}
