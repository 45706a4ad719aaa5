import { expect, it } from 'vitest';
import { ServiceUnavailable } from '~/domain/shared/faults';
import { unlessUnavailable } from '~/ui/kit/answers.server';

const failingWith = (fault: Error) =>
  unlessUnavailable(
    'Inviting failed.',
    (key) => key,
    () => Promise.reject(fault),
  );

it('reports an outage in the dialog, with technical details', async () => {
  expect(await failingWith(new ServiceUnavailable('information service', '502'))).toMatchObject({
    init: { status: 503 },
    data: { problem: { title: 'Inviting failed.', technicalDetails: 'information service: 502' } },
  });
});

it('shows no other fault to the administrator', async () => {
  await expect(failingWith(new Error('a bug'))).rejects.toThrow('a bug');
});
