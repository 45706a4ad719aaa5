import { data, redirectDocument } from 'react-router';
import { z } from 'zod';
import { readForm, readJson } from '~/ui/http/form-data.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { PageArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import type { FormFailure } from '~/ui/kit/form-state';
import { PASSWORD_FAILURES } from '~/ui/kit/password-failures';
import { editorAddress, keyCookie, returnAddressOf } from '~/ui/staff/access.server';

const FAILURES = { ...PASSWORD_FAILURES, 'no-password': { message: 'editor.unlock.noPassword' } } as const;

/** Both end in a new document, so that nothing loaded before stays in the browser's memory. */
export async function unlockOrLock(args: PageArguments): Promise<Response | ReturnType<typeof data<FormFailure>>> {
  const { services, visit, visitor } = scopeOf(args.context);
  const { intent, password = '', returnTo = '' } = await readForm(args.request);
  if (intent === 'lock') return redirectDocument(editorAddress(visit), { status: 303, headers: keyCookie(args) });

  const key = await services.editorAccess.unlock(password, visitor.address);
  if (!key.ok) return data({ ...FAILURES[key.error], values: { returnTo } }, refusedWith(key.error));
  return redirectDocument(returnAddressOf(args, returnTo), { status: 303, headers: keyCookie(args, key.value) });
}

const authenticationBody = z.union([z.object({ input: z.string() }), z.object({ hash: z.string() })]);

/** `{input}` trades the password for a key, and `{hash}` asks whether a key is still good. */
export async function answerAuthentication(args: PageArguments): Promise<Response> {
  const { services, visitor } = scopeOf(args.context);
  const { data: body } = authenticationBody.safeParse(await readJson(args.request));
  if (!body) {
    return Response.json(
      { success: false, error: 'Expected JSON with the text "input" or "hash"' },
      refusedWith('faulty'),
    );
  }
  if ('hash' in body) return Response.json({ success: services.editorAccess.accepts(body.hash) });

  const key = await services.editorAccess.unlock(body.input, visitor.address);
  if (!key.ok)
    return Response.json({ success: false }, key.error === 'too-many-attempts' ? refusedWith(key.error) : undefined);
  return Response.json({ success: true, hashedPassword: key.value }, { headers: keyCookie(args, key.value) });
}
