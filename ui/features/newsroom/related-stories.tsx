export { StoryCards as RelatedStories } from './story-cards';
