import { completeSignIn } from '~/ui/features/identity/callback.server';
import { withCookies } from '~/ui/features/identity/cookies.server';
import { policyOf } from '~/ui/http/response-policy.server';
import type { Route } from './+types/blank-callback';

const BLANK_PAGE = '<!doctype html><html lang="en"><meta name="robots" content="noindex"><title>&#8203;</title></html>';

/** Where the hidden frame ends. The page around it then asks whether there is a session. */
export async function loader(args: Route.LoaderArgs): Promise<Response> {
  policyOf(args.context).isFramable = true;
  const outcome = await completeSignIn(args);
  const headers = {
    'Content-Type': 'text/html; charset=utf-8',
    'Content-Security-Policy': "default-src 'none'; frame-ancestors 'self'",
  };
  return withCookies(new Response(BLANK_PAGE, { headers }), outcome.ok ? outcome.value.cookies : []);
}
