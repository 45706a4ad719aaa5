import { z } from 'zod';
import { storedAs } from '~/domain/shared/stored';
import { storedLink } from '~/domain/sites/stored-sites';
import type { ListedRedirect } from './import/redirect-stores';

export const storedListedRedirect = storedAs<ListedRedirect>({
  id: z.string(),
  previousUrl: z.string(),
  target: storedLink,
});
