import { z } from 'zod';

const text = z.coerce.string().optional();
const answerSchema = z.object({
  error: text,
  error_description: text,
  code: text,
  message: text,
  access_token: text,
  id_token: text,
});

/** Why the token endpoint's answer is of no use. Nothing if it looks sound. */
export async function tokenRefusal(response: Response, needsIdToken: boolean): Promise<string | undefined> {
  const answer =
    answerSchema.safeParse(
      await response
        .clone()
        .json()
        .catch(() => undefined),
    ).data ?? {};
  if (response.status !== 200) {
    const reason = answer.error ? [answer.error, answer.error_description] : [answer.code, answer.message];
    return reason.filter(Boolean).join(': ') || `Expected 200, received ${response.status}`;
  }
  if (!answer.access_token) return 'Access token not found in response';
  return needsIdToken && !answer.id_token ? 'Unable to exchange authorization for tokens' : undefined;
}
