const menu = (): HTMLElement | null => document.querySelector('.header__menu');
const openSection = (): HTMLDetailsElement | null | undefined => menu()?.querySelector('details[open]');

/** The menus open without a script. This adds the ways to close them. */
export function closeMenusWhenLeft(): void {
  document.addEventListener('click', ({ target }) => {
    if (!(target instanceof Element) || (menu()?.contains(target) && !target.closest('a, button'))) return;
    openSection()?.removeAttribute('open');
    if (menu()?.contains(target) && menu()?.matches(':popover-open')) menu()?.hidePopover();
  });
  document.addEventListener('focusin', ({ target }) => {
    if (target instanceof Node && !menu()?.contains(target)) openSection()?.removeAttribute('open');
  });
  document.addEventListener('keydown', ({ key }) => {
    const open = key === 'Escape' ? openSection() : undefined;
    open?.querySelector('summary')?.focus();
    open?.removeAttribute('open');
  });
}
