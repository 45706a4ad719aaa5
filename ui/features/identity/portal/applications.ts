import { createContext, use } from 'react';

export interface ListedApplication {
  readonly id: string;
  readonly hasUserTypes: boolean;
}

export const ApplicationsContext = createContext<readonly ListedApplication[]>([]);

/** All that can be granted on this site. */
export function useApplications(): readonly ListedApplication[] {
  return use(ApplicationsContext);
}
