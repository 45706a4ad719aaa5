import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { readMail } from '~/adapters/mail/read-mail';
import { jpeg } from '../support/portal-fixtures';
import { rawMail } from '../support/raw-mail';

const read = async (mail: Parameters<typeof rawMail>[0]) => (await readMail(await rawMail(mail)))!;

it.each([
  ['Gmail', 'On Mon, Mar 2, 2026 at 9:00 AM Works <t@works.test> wrote:\n> Which blade?'],
  ['a wrapped heading', 'On Mon, Mar 2, 2026 at 9:00 AM Works <\nt@works.test> wrote:\n\n> Which blade?'],
  ['German Thunderbird', 'Am 02.03.26 um 09:00 schrieb Works:\n> Which blade?'],
  ['French Apple Mail', 'Le 2 mars 2026 à 09:00, Works <t@works.test> a écrit :\n\n> Which blade?'],
  ['Outlook', 'From: Works <t@works.test>\nSent: Monday, March 2, 2026 9:00 AM\nTo: Nora\n\nWhich blade?'],
  ['German Outlook', 'Von: Works <t@works.test>\nGesendet: Montag, 2. März 2026 09:00\nAn: Nora\n\nWhich blade?'],
  ['Czech Outlook', 'Od: Works <t@works.test>\nOdesláno: pondělí 2. března 2026 9:00\nKomu: Nora\n\nWhich blade?'],
  [
    'Hungarian Outlook',
    `${'_'.repeat(32)}\nFeladó: Works <t@works.test>\nElküldve: 2026. március 2.\nCímzett: Nora\n\nWhich blade?`,
  ],
  [
    'Romanian Outlook',
    '-----Mesaj original-----\nDe la: Works <t@works.test>\nTrimis: 2 martie 2026\nCătre: Nora\n\nWhich blade?',
  ],
  ['Japanese Outlook', '差出人: Works <t@works.test>\n送信日時: 2026年3月2日 9:00\n宛先: Nora\n\nWhich blade?'],
  ['Chinese Foxmail', '发件人： Works <t@works.test>\n发送时间： 2026-03-02 09:00\n收件人： Nora\n\nWhich blade?'],
  ['Czech Gmail', 'po 2. 3. 2026 v 9:00 odesílatel Works <t@works.test>\nnapsal:\n\n> Which blade?'],
  ['Japanese Gmail', '2026年3月2日(月) 9:00 Works <t@works.test>:\n\n> Which blade?'],
  ['Yahoo', 'On Monday, March 2, 2026, Works <t@works.test> wrote:\n\nWhich blade?\n\nBest regards\nLea'],
  ['a signed mail', '-- \nNora\n\nBest regards\n\n> Which blade?'],
  ['older Outlook', '-----Original Message-----\nFrom: Works\n\nWhich blade?'],
])('cuts the history that %s quotes', async (_program, history) => {
  const { answer, wholeText } = await read({ text: `The left one.\n\n${history}` });
  expect(answer).toBe('The left one.');
  expect(wholeText).toContain('Which blade?');
});

it('keeps answers between quotes, and a postscript after the greeting', async () => {
  expect((await read({ text: '> Which blade?\nThe left.\n\n> Since when?\nMonday.' })).answer).toMatch(/left.*Monday/s);
  expect((await read({ text: 'It runs.\n\nBest regards\nNora\n\nPS: It smokes.' })).answer).toContain('It smokes.');
});

it.each([
  'The display shows:\n---\nE-217 blade lock\n---\nWhat now?',
  'Readings\n____\n4 bar',
  'From: hall 1\nTo: hall 2\nWhen: Monday\nPlease send a fitter.',
])('keeps all of %j', async (text) => {
  expect((await read({ text: `${text}\n\n> Which blade?` })).answer).toBe(text);
});

it('keeps a postscript beneath a quote', async () => {
  const { answer } = await read({ text: '> Which blade?\n\nThe left.\n\nBest regards\nNora\n\nPS: It smokes.' });
  expect(answer).toBe('The left.\n\nBest regards\nNora\n\nPS: It smokes.');
});

it('makes text of HTML, and leaves out a logo but not a photo', async () => {
  const { answer, files } = await read({
    html: '<p>Wire &lt; 6 mm²</p><script>alert(1)</script><img src="cid:logo"><blockquote>Which blade?</blockquote>',
    attachments: [
      { filename: 'logo.jpg', cid: 'logo', content: jpeg(500) },
      { filename: '故障.jpg', content: jpeg() },
    ],
  });
  expect(answer).toMatch(/^Wire < 6 mm²/);
  expect(answer).not.toMatch(/alert|Which blade/);
  expect(files.map(({ fileName }) => fileName)).toEqual(['故障.jpg']);
});

it.each([
  ['windows-1252', 'Grüße für 5 €'],
  ['iso-8859-2', 'Nůž se zasekl'],
  ['shift_jis', '刃が止まりました'],
  ['gb2312', '刀片卡住了'],
])('reads a mail in %s', async (charset, text) => {
  const head = `From: a@example.com\nContent-Type: text/plain; charset=${charset}\nContent-Transfer-Encoding: 8bit\n\n`;
  expect((await readMail(iconv.encode(head + text, charset)))?.answer).toBe(text);
});

it.each([
  [{ 'Auto-Submitted': 'auto-replied' }, true],
  [{ 'Auto-Submitted': 'no' }, false],
  [{ Precedence: 'bulk' }, true],
  [{ 'Return-Path': '<>' }, true],
  [{}, false],
])('a mail with %j is automatic: %s', async (headers, isAutomatic) => {
  expect((await read({ text: 'Away', headers })).isAutomatic).toBe(isAutomatic);
});

it('knows a second delivery, but not another text under the same id', async () => {
  const identityOf = async (text: string, headers = {}) => (await read({ messageId: '<1@a>', text, headers })).identity;
  expect(await identityOf('One', { Received: 'by relay' })).toBe(await identityOf('One'));
  expect(await identityOf('Two')).not.toBe(await identityOf('One'));
});

it('gives nothing for what is no mail', async () => {
  expect(await readMail(jpeg())).toBeUndefined();
});

const withPart = (head: string, body: string, end = '\r\n') =>
  Buffer.from(
    [
      'From: a@example.com',
      'Content-Type: multipart/mixed; boundary=b',
      '',
      '--b',
      '',
      'See this.',
      '--b',
      head,
      '',
      body,
      '--b--',
      '',
    ].join(end),
    'latin1',
  );
const FORWARDED = [
  'From: c@example.com\nContent-Type: multipart/mixed; boundary=c\n\n--c',
  'Content-Disposition: inline; filename=log.txt\n\nE-217 \xfc \r\n--c--',
].join('\r\n');

it.each([
  ['Content-Type: message/rfc822', 'mail.eml'],
  ['Content-Type: message/rfc822\r\nContent-Disposition: inline', 'mail.eml'],
  ['Content-Type: message/rfc822\r\nContent-Disposition: inline; filename=Fwd.eml', 'Fwd.eml'],
  ['Content-Type: text/plain\r\nContent-Disposition: attachment; filename=Log.txt', 'Log.txt'],
  ['Content-Type: text/plain; format=flowed\r\nContent-Disposition: INLINE;\r\n size=9; filename=Log.txt', 'Log.txt'],
  ["Content-Disposition: inline; filename*=utf-8''St%C3%B6rung.txt", 'Störung.txt'],
  ['Content-Disposition: inline; filename="St\xc3\xb6rung.txt"', 'Störung.txt'],
  ['Content-Type: text/plain; name=Log.txt', 'Log.txt'],
])('attaches the very bytes of a part with %j', async (head, fileName) => {
  expect(await readMail(withPart(head, FORWARDED))).toMatchObject({
    answer: 'See this.',
    files: [{ fileName, bytes: Buffer.from(FORWARDED, 'latin1') }],
  });
});

it("leaves a header that is quoted in a mail's text as it is", async () => {
  const text = 'Content-Disposition: inline; filename=a.pdf';
  expect((await read({ text })).answer).toBe(text);
});

it.each(['\n', '\r'])('reads a mail whose lines end with %j as any other', async (end) => {
  const part = ['Content-Disposition: attachment; filename=a.bin', 'Content-Transfer-Encoding: base64'];
  const mail = await readMail(withPart(part.join(end), 'DQo=', end));
  expect(mail).toEqual(await readMail(withPart(part.join('\r\n'), 'DQo=')));
  expect(mail?.files).toEqual([{ fileName: 'a.bin', bytes: Buffer.from('\r\n') }]);
});
