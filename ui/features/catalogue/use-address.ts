import { useLocation } from 'react-router';
import { withParameters } from '~/domain/catalogue/catalogue-query';

export type AddressWith = (changes: Readonly<Record<string, string | undefined>>) => string;

/** This page's address, with some of its query changed. */
export function useAddress(): AddressWith {
  const { pathname, search } = useLocation();
  return (changes) => withParameters(pathname + search, changes);
}
