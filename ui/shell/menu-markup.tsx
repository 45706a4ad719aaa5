import { createContext, memo, use, type ReactNode } from 'react';

/**
 * The menus are a third of a page's elements, the same on every page of a locale, and need no script. So the server
 * renders them once, and the browser keeps them as they came instead of getting their data and hydrating them.
 */
export type MenuMarkup = Readonly<Record<'header' | 'footer', string>>;

export const NO_MENUS: MenuMarkup = { header: '', footer: '' };

export const MenuMarkupContext = createContext(NO_MENUS);

export function menuMarkupIn(page: Document): MenuMarkup {
  const markupOf = (name: keyof MenuMarkup): string => page.querySelector(`[data-menu=${name}]`)?.innerHTML ?? '';
  return { header: markupOf('header'), footer: markupOf('footer') };
}

/** Memoized, because each render would set the markup anew and close an open menu. */
export const RenderedMenu = memo(function RenderedMenu({ name }: { readonly name: keyof MenuMarkup }): ReactNode {
  const html = use(MenuMarkupContext)[name];
  // oxlint-disable-next-line react/no-danger -- React's own output, in which all content is escaped
  return <div data-menu={name} dangerouslySetInnerHTML={{ __html: html }} suppressHydrationWarning />;
});
