import { section, text } from './section';

export const newsroomSettings = section({ feedStorageKey: text.default('newsfeed-latest-read') });
