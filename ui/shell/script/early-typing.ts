const isField = (target: EventTarget | null): target is HTMLInputElement | HTMLTextAreaElement =>
  target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;

/** Keeps what is typed while a dialog is on its way. Returns the way to stop, and hand it to the dialog's focused field. */
export function keepEarlyTyping(): () => void {
  const typed: string[] = [];
  let isSent = false;

  function keep(event: KeyboardEvent): void {
    const { key, target, metaKey, ctrlKey, altKey } = event;
    // Windows reports AltGr as Ctrl with Alt.
    if (isField(target) || metaKey || (ctrlKey && !altKey)) return;
    if (key === 'Backspace') typed.pop();
    else if (key === 'Enter' && typed.length > 0) isSent = true;
    else if (/^.$/u.test(key)) typed.push(key);
    else return;
    event.preventDefault();
  }

  window.addEventListener('keydown', keep);
  return () => {
    window.removeEventListener('keydown', keep);
    const field = document.activeElement;
    if (typed.length === 0 || !isField(field) || !field.closest('dialog')) return;
    // React overlooks a change that is made through `value`.
    field.setRangeText(typed.join(''), field.value.length, field.value.length, 'end');
    field.dispatchEvent(new Event('input', { bubbles: true }));
    if (isSent) field.form?.requestSubmit();
  };
}
