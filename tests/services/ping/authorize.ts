import { randomUUID } from 'node:crypto';
import { parse } from 'cookie';
import { http } from 'msw';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '~/composition/demo-accounts';
import { CLIENT_ID, formOf, ISSUER, newUser, oauthError, REALM_PATH, type PingUser, type Tenant } from './tenant';

const LOGIN_COOKIE = 'ping_login';

function page(title: string, body: string, status = 200): Response {
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><title>${title}</title>`;
  const style =
    '<style>main{max-width:24rem;margin:3rem auto;font-family:sans-serif}input{display:block;width:100%}</style>';
  const html = `<!doctype html><html lang="en">${head}${style}<main><h1>${title}</h1>${body}</main></html>`;
  return new Response(html, { status, headers: { 'Content-Type': 'text/html' } });
}

function loginPage(complaint = '', status = 200): Response {
  const form = `<form method="post"><p role="alert">${complaint}</p>
    <p><label>Email <input name="email" type="email"></label></p>
    <p><label>Password <input name="password" type="password"></label></p><button>Sign in</button></form>
    <p>The password is ${DEMO_PASSWORD} for these invented people. Any other address registers with it.</p>
    <ul>${DEMO_ACCOUNTS.map(({ email }) => `<li>${email}</li>`).join('')}</ul>`;
  return page('Ping stand-in', form, status);
}

export function authorizeHandlers(tenant: Tenant) {
  const endpoint = `${tenant.baseUrl}${REALM_PATH}/authorize`;

  async function refusalOf(query: URLSearchParams): Promise<Response | undefined> {
    const registered = (await tenant.siteOrigins()).flatMap((origin) => [
      `${origin}/callback`,
      `${origin}/blank-callback`,
    ]);
    if (query.get('client_id') !== CLIENT_ID) return oauthError('invalid_client', 'Unknown client');
    if (!registered.includes(query.get('redirect_uri') ?? ''))
      return oauthError('redirect_uri_mismatch', 'Not registered');
    const isCodeFlow = query.get('response_type') === 'code' && query.get('code_challenge_method') === 'S256';
    return isCodeFlow ? undefined : oauthError('invalid_request', 'The code flow with S256 is required');
  }

  function back(query: URLSearchParams, answer: Record<string, string>, headers = {}): Response {
    const parameters = new URLSearchParams({ ...answer, iss: ISSUER, state: query.get('state') ?? '' });
    return new Response(null, {
      status: 302,
      headers: { Location: `${query.get('redirect_uri')}?${parameters.toString()}`, ...headers },
    });
  }

  function backWithCode(query: URLSearchParams, loginId: string): Response {
    const code = randomUUID();
    tenant.codes.set(code, { query, loginId, userId: tenant.logins.get(loginId)! });
    return back(query, { code }, { 'Set-Cookie': `${LOGIN_COOKIE}=${loginId}; Path=/; HttpOnly; SameSite=Lax` });
  }

  function userWith(mail: string): PingUser {
    const user =
      [...tenant.users.values()].find(({ record }) => record.mail === mail) ?? newUser(mail, 'New', 'Colleague');
    tenant.users.set(user.id, user);
    return user;
  }

  return [
    http.get(endpoint, async ({ request }) => {
      const query = new URL(request.url).searchParams;
      const refusal = await refusalOf(query);
      if (refusal) return refusal;
      const loginId = parse(request.headers.get('cookie') ?? '')[LOGIN_COOKIE] ?? '';
      if (tenant.logins.has(loginId) && query.get('prompt') !== 'login') return backWithCode(query, loginId);
      if (query.get('prompt') !== 'none') return loginPage();
      const description = 'The request requires some interaction that is not allowed.';
      return back(query, { error: 'interaction_required', error_description: description });
    }),

    http.post(endpoint, async ({ request }) => {
      const query = new URL(request.url).searchParams;
      const refusal = await refusalOf(query);
      if (refusal) return refusal;
      const form = await formOf(request);
      if (form.get('password') !== DEMO_PASSWORD) return loginPage('Login failure', 401);
      const loginId = randomUUID();
      tenant.logins.set(loginId, userWith(form.get('email')?.trim().toLowerCase() ?? '').id);
      return backWithCode(query, loginId);
    }),

    http.get(`${tenant.baseUrl}/am/UI/Login`, () =>
      page('Ping stand-in', '<p>A real tenant runs its journey here.</p>'),
    ),
  ];
}
