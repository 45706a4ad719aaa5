import { expect, it } from 'vitest';
import { fail, ok } from '~/domain/shared/result';
import { lea, nora, openDesk } from './open-desk';

async function closed() {
  const opened = await openDesk();
  const id = await opened.open();
  const before = opened.mails.splice(0);
  await opened.act(lea, id, { intent: 'close', reason: 'solvedByProvider' });
  const links = opened.mails[0].choice!.answers.map(({ link }) => link.split('/').slice(-2));
  return { ...opened, id, before, links, token: links[0][0], ratings: opened.desk.ratingLinks };
}

it('only the closing mail has the links, and each works for its own ticket and a score on the scale', async () => {
  const { id, open, act, before, links, token, ratings } = await closed();
  expect([before.filter(({ choice }) => choice), links.map(([, score]) => score).join()]).toEqual([[], '5,4,3,2,1']);
  const other = await open();
  await act(lea, other, { intent: 'close', reason: 'solvedByProvider' });
  expect(await ratings.rate(token.replace(id, other), 5)).toEqual(fail('expired'));
  expect(await ratings.rate(token, 6)).toEqual(fail('invalid'));
  expect(await ratings.rate(token, 4)).toEqual(ok());
  expect(await ratings.read(token)).toEqual({ ticketId: id, personId: nora.id, rating: 4 });
});

it("a link ends with a reopening, and with its reader's access", async () => {
  const { get, id, act, token, ratings } = await closed();
  await act(nora, id, { intent: 'reopen' });
  expect(await ratings.rate(token, 5)).toEqual(fail('expired'));
  await act(lea, id, { intent: 'close', reason: 'solvedByProvider' });
  expect(await ratings.read(token)).toBeDefined();
  const [person] = await get('directory').people.byIds([nora.id]);
  await get('directory').people.commit({ person: { ...person, memberships: [] }, audit: [] });
  expect(await ratings.rate(token, 5)).toEqual(fail('expired'));
});
