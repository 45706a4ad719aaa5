import { describe, expect, it } from 'vitest';
import { createDownloadCenter } from '~/domain/downloads/download-center';
import type { Software } from '~/domain/downloads/software';
import { compareVersions } from '~/domain/downloads/versions';
import { matchesQuery } from '~/domain/locations/matching';
import { mailAddress, phoneAddress } from '~/ui/kit/contact-addresses';
import { DEMO_ROLES as roleNames } from '../../support/demo-roles';
import { NETWORK } from '../../support/sample-network';

it('orders versions by their numbers, a preview before its release', () => {
  const ordered = ['5.9', '5.9.1', '5.10.0-beta.2', '5.10.0-beta.10', '5.10.0-rc1', '5.10.0', '2026-03', '2026-11'];
  expect(ordered.toReversed().toSorted(compareVersions)).toEqual(ordered);
});

describe('the download center', () => {
  const site = NETWORK.main;
  const place = { site, locale: site.locales.find(({ code }) => code === 'de')! };
  const files = [{ name: 'Setup #1 ü.exe', size: 1, sha256: 'ab' }];

  function downloads(versions: string[], roles = [roleNames.wireFlow]) {
    const releases = versions.map((version) => ({ version, date: '2026-01-01', notes: { en: ['New'] }, files }));
    const software: Software = { id: 'tool', name: 'Tool', description: {}, userTypes: ['cloud', 'onprem'], releases };
    const softwareSource = { softwareFor: async () => [software], originOf: async () => undefined };
    const center = createDownloadCenter(
      { softwareSource, roleNames },
      { segment: 'wire-flow', cloudAddress: 'https://cloud.example.com' },
    );
    return center.downloadsFor({ roles, idToken: () => '' }, place);
  }

  it('offers the highest finished version, and says which language its notes are in', async () => {
    expect((await downloads(['2.9', '3.0-beta', '2.10']))?.software).toMatchObject([
      {
        current: {
          version: '2.10',
          notes: { language: 'en', value: ['New'] },
          files: [{ path: '/de/mykomax/wire-flow/files/tool/2.10/Setup%20%231%20%C3%BC.exe' }],
        },
        others: [{ version: '3.0-beta', isPreview: true }, { version: '2.9' }],
      },
    ]);
  });

  it('offers a preview when there is nothing else, and leaves out software without a release', async () => {
    expect((await downloads(['1.0-rc1']))?.software[0]?.current.version).toBe('1.0-rc1');
    expect((await downloads([]))?.software).toEqual([]);
  });

  it('links to the cloud for cloud users only', async () => {
    expect((await downloads([]))?.cloudAddress).toBe('https://cloud.example.com');
    const onPremises = await downloads([], [roleNames.wireFlow, roleNames.wireFlowOnPremises]);
    expect(onPremises).toEqual({ application: 'wireFlow', userType: 'onprem', software: [] });
    expect(await downloads([], [])).toBeUndefined();
  });
});

it.each([
  ['munchen', true],
  ['MUENCHEN', true],
  ['Mu\u0308nchen', true],
  ['weisshaupt, jorg', true],
  ['古屋', true],
  ['みゅんへん', true],
  ['ｍüｎ', true],
  ['  ', true],
  ['munchen lyon', false],
  ['m.x', false],
])('a search for "%s" matches: %s', (query, matches) => {
  expect(matchesQuery(query, ['München', 'Jörg Weißhaupt', '名古屋', 'ミュンヘン'])).toBe(matches);
});

it('makes links that dial and write to exactly what is shown', () => {
  expect(phoneAddress('+41 (0)41 555-01.00')).toBe('tel:+41415550100');
  expect(mailAddress('a?bcc=b&c@example.com')).toBe('mailto:a%3Fbcc%3Db%26c@example.com');
});
