import type { StoryCategory, StoryContact } from '~/domain/content/newsroom';
import type { Language } from '~/domain/shared/language';
import { graphql } from './graphql';
import type { Hygraph } from './hygraph';
import { imageFragment, toImage } from './images';
import { filled } from './scalars';

const storyCategoriesQuery = graphql(`
  query storyCategoriesQuery($storyCategoriesSkip: Int = 0) {
    storyCategories(stage: PUBLISHED, first: 100, skip: $storyCategoriesSkip) {
      slug
      name
    }
  }
`);

export async function readStoryCategories({ read, locales }: Hygraph, language: Language): Promise<StoryCategory[]> {
  return (await read(storyCategoriesQuery, {}, locales.preferring(language))).storyCategories;
}

const storyContactsQuery = graphql(
  `
    query storyContactsQuery($storyContactsSkip: Int = 0) {
      storyContacts(stage: PUBLISHED, first: 100, skip: $storyContactsSkip) {
        id
        slug
        name
        role
        biography
        email
        phone
        image {
          ...Image
        }
      }
    }
  `,
  [imageFragment],
);

export async function readStoryContacts(
  { read, locales, logger }: Hygraph,
  language: Language,
): Promise<StoryContact[]> {
  const { storyContacts } = await read(storyContactsQuery, {}, locales.preferring(language));
  return storyContacts.map((contact) => ({
    ...contact,
    role: filled(contact.role),
    biography: filled(contact.biography),
    email: filled(contact.email),
    phone: filled(contact.phone),
    image: toImage(contact.image, logger),
  }));
}

const relatedStoriesQuery = graphql(`
  query relatedStoriesQuery($productSlug: String!, $storiesSkip: Int = 0) {
    stories(
      where: { productSlugs_contains_some: [$productSlug] }
      orderBy: publicationDate_DESC
      stage: PUBLISHED
      first: 100
      skip: $storiesSkip
    ) {
      id
    }
  }
`);

export async function readRelatedStoryIds({ read, locales }: Hygraph, productSlug: string): Promise<string[]> {
  const { stories } = await read(relatedStoriesQuery, { productSlug }, locales.every);
  return stories.map(({ id }) => id);
}
