import { useLocation } from 'react-router';
import { encodePath } from '~/domain/routing/path';
import { useShell } from './document-data';
import type { LocaleChoice } from './shell-data';
import { useFrame } from './use-frame';

/** Gives the current page's address, with its query, in another locale. */
export function useLocaleAddress(): (locale: LocaleChoice) => string {
  const { pathname, search } = useLocation();
  const { pathSlug } = useShell().site;
  const paths = useFrame()?.paths;

  return ({ urlCode, language }) => {
    const path = paths?.[language];
    const start = pathSlug ? [urlCode, pathSlug] : [urlCode];
    return (path ? encodePath([...start, ...path]) : pathname.replace(/^\/[^/]*/, `/${urlCode}`)) + search;
  };
}
