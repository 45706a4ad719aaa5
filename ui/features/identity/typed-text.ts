import * as z from 'zod/mini';
import { hasSignedOutSince, lastSignOut } from './last-sign-out';

const KEY = 'millwright-typed-text';

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

const typedTextSchema = z.object({
  owner: z.string(),
  lastSignOut: z.optional(z.string()),
  entries: z.array(z.readonly(z.tuple([z.string(), z.union([z.string(), z.boolean()])]))),
});

type TypedText = z.infer<typeof typedTextSchema>;

const NEVER_KEPT = '[type=hidden], [type=file], [autocomplete$=password], [autocomplete=one-time-code]';

const isChoice = (control: Control): control is HTMLInputElement => ['checkbox', 'radio'].includes(control.type);
const valueOf = (control: Control): string | boolean => (isChoice(control) ? control.checked : control.value);
const ownerOf = (userId: string): string => `${userId} ${location.pathname}`;

function controlsById(): Map<string, Control> {
  const named = document.querySelectorAll<Control>('main form[method=post] :is(input, textarea, select)[name]');
  const forms = [...document.forms];
  const idOf = (control: Control): string =>
    [forms.findIndex((form) => form === control.form), control.name, isChoice(control) && control.value].join(' ');
  return new Map(
    [...named].filter((control) => !control.matches(NEVER_KEPT)).map((control) => [idOf(control), control]),
  );
}

/** Keeps what the page's forms hold, in this tab only, for the same user to come back to. */
export function keepTypedText(userId: string): void {
  const entries = [...controlsById()].map(([id, control]) => [id, valueOf(control)] as const);
  try {
    sessionStorage.setItem(
      KEY,
      JSON.stringify({ owner: ownerOf(userId), lastSignOut: lastSignOut(), entries } satisfies TypedText),
    );
  } catch {
    // The browser has closed its storage, and the page is going either way.
  }
}

function takeTypedText(): TypedText | null {
  try {
    const kept = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    return typedTextSchema.parse(JSON.parse(kept ?? ''));
  } catch {
    return null;
  }
}

export function restoreTypedText(userId: string): void {
  const typed = takeTypedText();
  if (typed?.owner !== ownerOf(userId) || hasSignedOutSince(typed.lastSignOut)) return;
  const controls = controlsById();
  for (const [id, value] of typed.entries) {
    const control = controls.get(id);
    if (control && valueOf(control) !== value) enter(control, value);
  }
}

function enter(control: Control, value: string | boolean): void {
  if (typeof value === 'boolean') return control.click();
  // React ignores a value set through the element's own property, so this goes through its prototype's.
  Reflect.set(Object.getPrototypeOf(control) as object, 'value', value, control);
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}
