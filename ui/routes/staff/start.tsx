import type { ReactNode } from 'react';
import { waitingPaper } from '~/ui/features/documents/staff/paper.server';
import { waitingReviews } from '~/ui/features/editorial/reviews/reviews.server';
import { waitingLeads } from '~/ui/features/enquiries/staff/waiting.server';
import { waitingMail } from '~/ui/features/mail/staff/failed-mail.server';
import { StartScreen } from '~/ui/features/staff/start-screen';
import { loadStart, type StartPage } from '~/ui/features/staff/start.server';
import { waitingTranslations } from '~/ui/features/translation/waiting.server';
import { staffOnly } from '~/ui/staff/access.server';
import type { WaitingSource } from '~/ui/staff/waiting';
import type { Route } from './+types/start';

/** What waits, in this order. An area adds its own here. */
const SOURCES: readonly WaitingSource[] = [
  waitingReviews,
  waitingTranslations,
  waitingLeads,
  waitingPaper,
  waitingMail,
];

export const middleware: Route.MiddlewareFunction[] = [staffOnly()];

export async function loader(args: Route.LoaderArgs): Promise<StartPage> {
  return loadStart(args, SOURCES);
}

export default function Start({ loaderData }: Route.ComponentProps): ReactNode {
  return <StartScreen {...loaderData} />;
}
