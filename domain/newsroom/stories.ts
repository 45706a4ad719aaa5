import type { ProductPort } from '~/domain/catalogue/product-port';
import type { ContentPort } from '~/domain/content/content-port';
import type { StoryCategory, StoryContact } from '~/domain/content/newsroom';
import type { Visit } from '~/domain/content/visit';
import { dayOf } from '~/domain/shared/conventions';
import { messageOf } from '~/domain/shared/faults';
import type { Logger } from '~/domain/shared/logger';
import { pageOf, type Paged } from '~/domain/shared/paging';
import { pathAt } from '~/domain/sites/addresses/address';
import { memoizeByIdentity } from '../shared/memoize';
import { contactPath } from './addresses';
import { listedStories, teaserOf, type ArticleTeaser, type Story } from './articles';
import { featuredProducts, type FeaturedProduct } from './featured-products';

export interface StoryTeaser extends ArticleTeaser {
  /** In the company's time zone. */
  readonly publicationDay: string;
  readonly category?: StoryCategory;
}

export interface Author extends StoryContact {
  readonly to: string;
}

export interface StoryFilter {
  readonly categorySlug?: string;
  readonly contactId?: string;
}

export interface StoryList extends Paged<StoryTeaser> {
  /** Those that have a story to show. */
  readonly categories: readonly StoryCategory[];
}

/** What a story's page shows around its text. */
export interface StorySetting {
  readonly publicationDay: string;
  readonly category?: StoryCategory;
  readonly authors: readonly Author[];
  readonly products: readonly FeaturedProduct[];
  readonly furtherStories: readonly StoryTeaser[];
}

export interface Stories {
  list(visit: Visit, filter: StoryFilter, page: number): Promise<StoryList>;
  authors(visit: Visit): Promise<Author[]>;
  settingOf(story: Story, visit: Visit): Promise<StorySetting>;
  /** For another page to show, so a failure gives none. */
  latest(visit: Visit): Promise<StoryTeaser[]>;
  /** For the product's page to show, so a failure gives none. */
  aboutProduct(slug: string, visit: Visit): Promise<StoryTeaser[]>;
}

interface Ports {
  readonly content: ContentPort;
  readonly products: ProductPort;
  readonly logger: Logger;
}

/** A lead story, and three rows of three. */
const STORIES_PER_PAGE = 10;
const STORIES_PER_ROW = 3;

export function createStories({ content, products, logger }: Ports, timeZone: string): Stories {
  const orNone = <Item>(what: string, loading: Promise<Item[]>): Promise<Item[]> =>
    loading.catch((fault: unknown) => {
      logger.warn(`${what} could not be loaded`, { cause: messageOf(fault) });
      return [];
    });

  const publicationDayOf = memoizeByIdentity(({ publicationDate }: Story) => dayOf(publicationDate, timeZone));

  function teasersOf(stories: readonly Story[], visit: Visit, categories: readonly StoryCategory[]): StoryTeaser[] {
    return stories.flatMap((story) => {
      const teaser = teaserOf(story, visit);
      const category = categories.find(({ slug }) => slug === story.categorySlug);
      return teaser ? { ...teaser, category, publicationDay: publicationDayOf(story) } : [];
    });
  }

  async function rowOf(stories: readonly Story[], visit: Visit): Promise<StoryTeaser[]> {
    if (stories.length === 0) return [];
    return teasersOf(stories.slice(0, STORIES_PER_ROW), visit, await content.storyCategories(visit.locale.language));
  }

  async function relatedTo(productSlug: string, visit: Visit): Promise<StoryTeaser[]> {
    const ids = new Set(await content.relatedStoryIds(productSlug));
    const related = listedStories(visit).filter(({ id }) => ids.has(id));
    return rowOf(related, visit);
  }

  async function authors(visit: Visit): Promise<Author[]> {
    const contacts = await content.storyContacts(visit.locale.language);
    return contacts.map((contact) => ({ ...contact, to: pathAt(visit, contactPath(contact.slug)) }));
  }

  return {
    authors,

    async list(visit, { categorySlug, contactId }, page) {
      const categories = await content.storyCategories(visit.locale.language);
      const all = listedStories(visit);
      const matching = all
        .filter((story) => categorySlug === undefined || story.categorySlug === categorySlug)
        .filter((story) => contactId === undefined || story.contactIds.includes(contactId));
      const paged = pageOf(matching, page, STORIES_PER_PAGE);
      return {
        ...paged,
        items: teasersOf(paged.items, visit, categories),
        categories: categories.filter(({ slug }) => all.some((story) => story.categorySlug === slug)),
      };
    },

    async settingOf(story, visit) {
      const others = listedStories(visit).filter(({ id }) => id !== story.id);
      const alike = others.filter(({ categorySlug }) => categorySlug === story.categorySlug);
      const [categories, everyAuthor, featured, furtherStories] = await Promise.all([
        content.storyCategories(visit.locale.language),
        authors(visit),
        orNone("A story's products", featuredProducts(story.productSlugs, visit, products)),
        rowOf([...new Set([...alike, ...others])], visit),
      ]);
      return {
        publicationDay: publicationDayOf(story),
        category: categories.find(({ slug }) => slug === story.categorySlug),
        authors: story.contactIds.flatMap((id) => everyAuthor.find((author) => author.id === id) ?? []),
        products: featured,
        furtherStories,
      };
    },

    latest: (visit) => orNone('The latest stories', rowOf(listedStories(visit), visit)),

    aboutProduct: (slug, visit) => orNone('Related stories', relatedTo(slug, visit)),
  };
}
