/** Shows a count, or a dot for `true`. */
export function markSideButton(id: string, mark: number | boolean): void {
  const button = document.getElementById(id);
  const badge = button?.querySelector<HTMLElement>('.side-button__mark');
  if (!button || !badge) return;
  badge.hidden = !mark;
  badge.textContent = typeof mark === 'number' ? String(mark) : '';
  if (mark) button.setAttribute('aria-label', button.dataset['markedLabel']?.replace('{mark}', String(mark)) ?? '');
  else button.removeAttribute('aria-label');
}
