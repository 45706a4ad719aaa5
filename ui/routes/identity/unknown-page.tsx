import { notFound } from '~/ui/http/refusals.server';
import type { Route } from './+types/unknown-page';

/** Keeps every other address of the customer area behind sign-in too. */
export async function loader(args: Route.LoaderArgs): Promise<never> {
  throw await notFound(args);
}

export default function UnknownPage(): null {
  return null;
}
