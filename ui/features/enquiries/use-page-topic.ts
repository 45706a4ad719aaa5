import { useLocation } from 'react-router';
import { useFrame } from '~/ui/frame/use-frame';
import type { Topic } from './expert-link';

/** An enquiry about the page on view. */
export function usePageTopic(): Topic {
  return { subject: useFrame()?.subject, from: useLocation().pathname };
}
