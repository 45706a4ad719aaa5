import { graphql } from './graphql';
import { imageFragment } from './images';
import { linkFragment } from './links';
import { embeddedFragment } from './rich-text';

/** Fields that share a name must share a type, so the required ones and the two layouts go by an alias. */
export const blockFragment = graphql(
  `
    fragment Block on Entity {
      __typename
      id
      ... on HeroBlock {
        heroLayout: layout
        overline
        requiredTitle: title
        lead
        image {
          ...Image
        }
        links(first: 100, skip: $linksSkip) {
          ...Link
        }
      }
      ... on RichTextBlock {
        body {
          json
          references(first: 100, skip: $referencesSkip) {
            ...Embedded
          }
        }
      }
      ... on ImageTextBlock {
        layout
        overline
        title
        body {
          json
          references(first: 100, skip: $referencesSkip) {
            ...Embedded
          }
        }
        image {
          ...Image
        }
        links(first: 100, skip: $linksSkip) {
          ...Link
        }
      }
      ... on TeaserGridBlock {
        title
        lead
        teasers(first: 100, skip: $teasersSkip) {
          title
          text
          image {
            ...Image
          }
          link {
            ...Link
          }
        }
      }
      ... on KeyFiguresBlock {
        title
        figures(first: 100, skip: $figuresSkip) {
          value
          label
        }
      }
      ... on QuoteBlock {
        requiredText: text
        author
        role
        image {
          ...Image
        }
      }
      ... on AccordionBlock {
        title
        items(first: 100, skip: $itemsSkip) {
          title
          body {
            json
            references(first: 100, skip: $referencesSkip) {
              ...Embedded
            }
          }
        }
      }
      ... on VideoBlock {
        requiredTitle: title
        caption
        url
        video {
          id
          url
          handle
        }
        poster {
          ...Image
        }
      }
      ... on DownloadsBlock {
        title
        files(first: 100, skip: $filesSkip, locales: $everyLocale) {
          slug
        }
      }
      ... on TableBlock {
        title
        head
        rows(first: 100, skip: $rowsSkip) {
          cells
        }
        note
      }
      ... on CallToActionBlock {
        requiredTitle: title
        text
        links(first: 100, skip: $linksSkip) {
          ...Link
        }
      }
      ... on FormBlock {
        form
        title
        lead
        file(locales: $everyLocale) {
          slug
        }
      }
      ... on LatestStoriesBlock {
        title
      }
    }
  `,
  [imageFragment, linkFragment, embeddedFragment],
);
