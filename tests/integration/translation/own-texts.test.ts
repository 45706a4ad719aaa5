import { expect, it, onTestFinished } from 'vitest';
import { EDITOR, OPERATOR } from '~/domain/access/actor';
import { fail } from '~/domain/shared/result';
import { openTestInstallation } from '../../support/test-installation';

it('of two wordings of a text that arrive together, the second is refused and shown the first', async () => {
  const { get, close } = await openTestInstallation();
  onTestFinished(close);
  const reword = (text: string, actor = OPERATOR) =>
    get('ownTexts').reword(actor, { key: 'common.save', language: 'en', seen: '', text });

  expect(await reword('Mine', EDITOR)).toEqual(fail('forbidden'));
  const outcomes = await Promise.all([reword('Keep'), reword('Store')]);
  const reason = (await get('ownTextStore').all()).en!['common.save'];
  expect(outcomes.filter(({ ok }) => !ok)).toEqual([fail({ code: 'conflict', reason })]);
});
