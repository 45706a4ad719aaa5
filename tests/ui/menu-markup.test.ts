import { expect, it } from 'vitest';
import type { MenuItem, Menus } from '~/domain/content/navigation/menus';
import { createTexts } from '~/ui/i18n/texts.server';
import { menuMarkupFor } from '~/ui/shell/menu-markup.server';

const HOSTILE = '"><img src=x onerror=alert(1)>';

it('keeps every text and address of the menus as text', () => {
  const link = { to: `/${HOSTILE}`, mode: 'internal', text: HOSTILE, analyticsValue: HOSTILE } as const;
  const item: MenuItem = { title: HOSTILE, link, items: [], countries: [], hidden: false, hideSubItems: false };
  const sections = [{ title: HOSTILE, items: [item, { ...item, link: { ...link, mode: 'action' as const } }] }];
  const marketing = { marketingTitle: HOSTILE, marketingDescription: HOSTILE };
  const menus: Menus = {
    header: { theme: 'Default', hidden: false, homeItems: [], topItems: [{ ...item, ...marketing, sections }] },
    footer: { theme: 'Dark', sections },
  };

  const { header, footer } = menuMarkupFor(createTexts({ name: 'Acme', portalName: 'myAcme' }).i18nFor('en'))(menus);

  for (const markup of [header, footer]) {
    expect(markup).toContain('&quot;&gt;&lt;img');
    expect(markup).not.toContain('<img');
  }
});
