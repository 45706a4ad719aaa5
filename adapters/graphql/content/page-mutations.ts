import type { VariablesOf } from 'gql.tada';
import { graphql } from './graphql';

/** By the page's kind. An update changes the draft and nothing else. */
export const UPDATE_PAGE = {
  content: graphql(`
    mutation updateContentPageMutation($id: ID!, $data: ContentPageUpdateInput!) {
      page: updateContentPage(where: { id: $id }, data: $data) {
        id
      }
    }
  `),
  story: graphql(`
    mutation updateStoryMutation($id: ID!, $data: StoryUpdateInput!) {
      page: updateStory(where: { id: $id }, data: $data) {
        id
      }
    }
  `),
  mediaRelease: graphql(`
    mutation updateMediaReleaseMutation($id: ID!, $data: MediaReleaseUpdateInput!) {
      page: updateMediaRelease(where: { id: $id }, data: $data) {
        id
      }
    }
  `),
  system: graphql(`
    mutation updateSystemPageMutation($id: ID!, $data: SystemPageUpdateInput!) {
      page: updateSystemPage(where: { id: $id }, data: $data) {
        id
      }
    }
  `),
};

export type PageUpdate = VariablesOf<typeof UPDATE_PAGE.content>['data'];

/** The smallest plan's 30 KB, less room for the mutation's own text and the wrapping of a list of blocks. */
export const LARGEST_UPDATE_BYTES = 29_000;

export function sizeOf(input: unknown): number {
  return Buffer.byteLength(JSON.stringify(input));
}

/** In order, as few lists as fit a mutation each. An item that is too large alone gets a list of its own. */
export function withinSizeLimit<Item>(items: readonly Item[]): Item[][] {
  const lists: Item[][] = [];
  for (const item of items) {
    const last = lists.at(-1);
    if (last && sizeOf([...last, item]) <= LARGEST_UPDATE_BYTES) last.push(item);
    else lists.push([item]);
  }
  return lists;
}
