const isField = (target: EventTarget | null): target is HTMLInputElement | HTMLTextAreaElement =>
  target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;

/** Opens the dialog, and gives its focused field what was typed meanwhile. */
export type HandOver = (open: () => void) => Promise<void>;

function unseenField(): HTMLInputElement {
  const field = document.createElement('input');
  field.className = 'early-typing';
  // A phone would raise its keyboard, also for a dialog without a field.
  field.inputMode = 'none';
  field.autocomplete = 'off';
  field.ariaLabel = document.activeElement?.ariaLabel ?? null;
  return document.body.appendChild(field);
}

function typeInDialog(text: string, isSent: boolean): void {
  const field = document.activeElement;
  if (text === '' || !isField(field) || !field.closest('dialog')) return;
  // React overlooks a change that is made through `value`.
  field.setRangeText(text, field.value.length, field.value.length, 'end');
  field.dispatchEvent(new Event('input', { bubbles: true }));
  if (isSent) field.form?.requestSubmit();
}

/** Keeps what is typed while a dialog is on its way. It takes a real field, since an input method works in nothing else. */
export function keepEarlyTyping(): HandOver {
  const opener = document.activeElement;
  if (isField(opener)) return async (open) => open();

  const field = unseenField();
  let isSent = false;
  let composed: Promise<unknown> | undefined;
  field.addEventListener('compositionstart', () => {
    // In Korean, the key that ends one syllable starts the next.
    composed = new Promise((resolve) =>
      field.addEventListener('compositionend', () => setTimeout(resolve), { once: true }),
    );
  });
  field.addEventListener('keydown', ({ key, isComposing }) => {
    isSent ||= key === 'Enter' && !isComposing && field.value !== '';
  });
  field.focus({ preventScroll: true });

  return async (open) => {
    // Moving the focus would end a word halfway.
    for (let awaited; awaited !== composed;) await (awaited = composed);
    // A dialog returns the focus to where it found it.
    if (document.activeElement === field && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    field.remove();
    open();
    typeInDialog(field.value, isSent);
  };
}
