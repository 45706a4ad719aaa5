import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ABOUT, block, folderWith, page, problemsIn, siteWith, SVG, type Files } from './small-site';

const about = (body: string): Files => ({ [ABOUT]: page('about', body) });
const FACTS = 'pages/main/page-about/page.yaml';
const aliasLevels = Array.from({ length: 9 }, (_, level) => `- &a${level + 1} [${`*a${level},`.repeat(9)}]`);

const BROKEN: [string, Files, string][] = [
  ['a YAML slip', { [ABOUT]: '---\nslug: about\ntitle: Note: this\n---\n' }, `${ABOUT}:3: invalid YAML`],
  ['a pasted no-break space', { [FACTS]: 'theme: Dark\nparent:\u00a0page-home' }, `${FACTS}:2: a no-break`],
  ['a tab', { 'news.yaml': '- id: a\n\tdate: 2026-03-14\n  title: A' }, 'indent with spaces, not with a tab'],
  ['no front matter', { [ABOUT]: '# About' }, `${ABOUT}:1: the file must start with its title`],
  ['a missing key', about(block('hero', 'lead: Hi')), `${ABOUT}:7: title: is missing`],
  ['an unknown key', about(block('hero', 'title: Hi\nleed: Ho')), `${ABOUT}:8: unknown key "leed"`],
  ['an unknown block', about(block('hreo', 'title: Hi')), `${ABOUT}:6: unknown block "hreo"`],
  [
    'an unquoted comma',
    about(block('hero', 'title: Hi\nlinks: [{ to: /about, text: Yes, now }]')),
    'a text with a comma needs quotes',
  ],
  [
    'a script link',
    about('Go\n[here](jav&#97;script:alert(1))'),
    `${ABOUT}:7: "javascript:alert(1)" is not an allowed link`,
  ],
  [
    'a script behind hard:',
    about(block('hero', 'title: Hi\nlinks: [hard:javascript:x]')),
    `${ABOUT}:8: links: "hard:javascript:x" is not`,
  ],
  ['a link to no page', about('[Go](page:page-gone)'), `${ABOUT}:6: there is no page "page-gone"`],
  ['an unlisted file', about(block('downloads', 'files: [guide]')), `${ABOUT}:7: there is no file "guide"`],
  ['a missing image', about('![](media/gone.svg)'), `${ABOUT}:6: media/gone.svg: there is no such file`],
  ['a damaged image', { ...about('![](media/a.png)'), 'media/a.png': 'text' }, 'is not a readable image'],
  [
    'a path that climbs out',
    about('![](media/../../a.svg)'),
    `${ABOUT}:6: "media/../../a.svg" must be a path inside media/`,
  ],
  [
    'Windows-1250',
    { [ABOUT]: Buffer.from(page('about', 'Plze\xF2'), 'latin1') },
    `${ABOUT}:6: the encoding is not UTF-8`,
  ],
  ['a huge file', about('a'.repeat(3_000_000)), `${ABOUT}: the file is larger than the limit of 2 MB`],
  [
    'endless nesting',
    about('>'.repeat(100_000)),
    `${ABOUT}:6: lists, quotations, links and emphasis may be nested 20 deep`,
  ],
  [
    'a YAML bomb',
    { 'news.yaml': ['- &a0 [x]', ...aliasLevels].join('\n') },
    'news.yaml:1: invalid YAML: Excessive alias count',
  ],
  ['an alias inside itself', { 'news.yaml': '- &a { title: *a }' }, 'news.yaml:1: invalid YAML'],
  [
    'a day that does not exist',
    { 'news.yaml': '- id: a\n  date: 2026-02-30\n  title: A\n  text: A' },
    'news.yaml:2: date: expected a date',
  ],
  [
    'a misspelt language',
    { 'story-categories.yaml': '- slug: a\n  name: { en: A, ger: B }' },
    'story-categories.yaml:2: name: expected a text, but found the keys "en", "ger"',
  ],
  [
    'a misnamed text',
    { 'pages/main/page-about/german.md': page('x') },
    'page-about/german.md: expected page.yaml or a text',
  ],
  ['a misnamed list', { 'redirects.yml': '' }, 'redirects.yml: rename it to redirects.yaml'],
  ['one id twice', { 'releases/page-about/en.md': page('x') }, 'the id "page-about" is taken by pages/main/page-about'],
  [
    'one address twice',
    { 'pages/main/page-twin/en.md': page('About') },
    'page-twin/en.md:3: the page "page-about" has the same address',
  ],
  ['the slug of the forms', { [ABOUT]: page('enquiry') }, `${ABOUT}:3: the slug "enquiry" is reserved`],
  ['the slug of the login return', { [ABOUT]: page('callback') }, `${ABOUT}:3: the slug "callback" is reserved`],
  ['a reserved slug', { [ABOUT]: page('products') }, `${ABOUT}:3: the slug "products" is reserved`],
  [
    'a page beneath the slug of the forms',
    {
      'pages/main/page-ask/page.yaml': 'parent: page-about',
      'pages/main/page-ask/en.md': page('enquiry'),
      'pages/main/page-thanks/page.yaml': 'parent: page-ask',
      'pages/main/page-thanks/en.md': page('thanks'),
    },
    'page-thanks/en.md:3: the addresses beneath /about/enquiry are reserved for the forms',
  ],
  [
    'the slug of a site on the same host',
    {
      'sites.yaml':
        '- { id: main, name: Main, domains: [example.com] }\n- { id: fair, name: Fair, slug: fair, domains: [example.com/about] }',
      'navigation/fair.yaml': 'header:\n  home: [{ page: page-fair }]',
      'pages/fair/page-fair/page.yaml': 'type: home',
      'pages/fair/page-fair/en.md': page('home'),
    },
    `${ABOUT}:3: the slug "about" is reserved for the site "fair"`,
  ],
  ['a cycle of parents', { [FACTS]: 'parent: page-about' }, `${FACTS}:1: the parents form a cycle`],
  [
    'no universal home page',
    { 'navigation/main.yaml': 'header:\n  home: [{ page: page-home, countries: [CH] }]' },
    'navigation/main.yaml:2: the site needs a published home page',
  ],
  [
    'a redirect loop',
    { 'redirects.yaml': '- { from: /de/a, to: /b }\n- { from: /b, to: /A/ }' },
    'redirects.yaml:1: the redirects form a loop: /de/a → /de/b → /de/a',
  ],
];

describe('a broken site folder', () => {
  it.each(BROKEN)('names file, line and cause of %s, once', async (_name, files, expected) => {
    expect(await problemsIn(siteWith(files))).toEqual([expect.stringContaining(expected)]);
  });

  it('names every broken file at once', async () => {
    const problems = await problemsIn(
      siteWith({ ...about('[Go](data:x)'), [FACTS]: 'theme: Pink', 'news.yaml': 'id: a' }),
    );
    expect(problems.map((problem) => problem.split(': ')[0])).toEqual(['news.yaml:1', `${ABOUT}:6`, `${FACTS}:1`]);
  });

  it('follows no symbolic link out of the folder', async () => {
    const site = siteWith(about('![](media/a.svg)'));
    symlinkSync(folderWith({ 'a.svg': SVG }), join(site, 'media'));
    expect(await problemsIn(site)).toEqual([`${ABOUT}:6: media/a.svg: a symbolic link leads out of the site folder`]);
  });

  it('sees no loop where a live page ends the chain', async () => {
    const redirects = '- { from: /about, to: /b }\n- { from: /b, to: /about }';
    expect(await problemsIn(siteWith({ 'redirects.yaml': redirects }))).toEqual([]);
  });
});
