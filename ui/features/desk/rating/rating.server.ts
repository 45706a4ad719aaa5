import { data } from 'react-router';
import { SCORES } from '~/domain/tickets/ticket';
import { screenFrame, type Answer, type Framed } from '~/ui/features/identity/screens.server';
import { portalAddress } from '~/ui/features/identity/sign-in.server';
import { readForm } from '~/ui/http/form-data.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { PageArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';

export interface RatingOffer {
  readonly ticketId: string;
  /** The score that the link stands for. */
  readonly chosen: number;
  readonly rating?: number;
  /** Whether the mail's reader is signed in here, which no scanner is. */
  readonly isReader: boolean;
}

export type RatingPage = Framed<{ readonly portalPath: string; readonly offer?: RatingOffer }>;

/** Opening the link stores nothing, since mail scanners open all five. */
export async function loadRating(args: PageArguments, token: string, score: string): Promise<Answer<RatingPage>> {
  const { services, visit, visitor } = scopeOf(args.context);
  const page = { frame: screenFrame(args.context, 'tickets.rating.question'), portalPath: portalAddress(visit) };
  const [link, chosen] = [await services.desk?.ratingLinks.read(token), SCORES.find((one) => String(one) === score)];
  if (!link || !chosen) return data(page, refusedWith('expired'));
  const { ticketId, rating, personId } = link;
  return data({ ...page, offer: { ticketId, chosen, rating, isReader: (await visitor.user())?.id === personId } });
}

export async function submitRating(args: PageArguments, token: string): Promise<Answer<{ isRated: boolean }>> {
  const { score } = await readForm(args.request);
  const outcome = await scopeOf(args.context).services.desk?.ratingLinks.rate(token, Number(score));
  return outcome?.ok ? data({ isRated: true }) : data({ isRated: false }, refusedWith(outcome?.error ?? 'expired'));
}
