import { data } from 'react-router';

/** A lost connection or a fault leaves the form on the screen, to be sent again. */
export async function sendPassword(send: () => Promise<unknown>): Promise<unknown> {
  try {
    return await send();
  } catch (fault) {
    // The redirect that follows the right password.
    if (fault instanceof Response) throw fault;
    return data({ passwordFailure: { message: 'form.failed' } }, { status: 503 });
  }
}
