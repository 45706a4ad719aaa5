import type { ComponentType } from 'react';
import type { DocumentData } from '~/ui/frame/document-data';
import { OPEN_DIALOG_EVENT, type DialogRequest } from '~/ui/kit/dialogs';
import { handle, opensElsewhere, whenPageShows } from '~/ui/kit/page-events';
import { byIslandName } from '../island-names';
import type { IslandRoots } from '../island-roots';
import { keepEarlyTyping } from './early-typing';
import { loadTexts } from './load-texts';
import { reloadOnce } from './new-build';

const ISLANDS = byIslandName(import.meta.glob<ComponentType<object>>('../../**/*.island.tsx', { import: 'default' }));

const SLEEPING = '[data-island]:not([data-awake])';
const INTENTS = ['pointerover', 'focusin'] as const;

type Loaded = readonly [IslandRoots, ComponentType<object>];

/** React, the texts and the island's own code come side by side. Resolves with nothing if any of them fails. */
async function load(name: string | undefined, data: DocumentData): Promise<Loaded | undefined> {
  const parts = await Promise.all([import('../island-roots'), loadTexts(data), ISLANDS.get(name ?? '')?.()]).catch(
    () => undefined,
  );
  const [roots, texts, component] = parts ?? [];
  return roots && texts && component ? [roots.islandRootsOf(data, texts), component] : undefined;
}

const propsOf = ({ dataset }: HTMLElement): object => JSON.parse(dataset['props'] ?? '{}') as object;

/** Hydrates an island when the pointer or the focus reaches it. One that cannot be loaded stays plain HTML. */
export function wakeIslandsOnIntent(data: DocumentData): void {
  const waking = new WeakMap<HTMLElement, Promise<void>>();

  async function hydrate(island: HTMLElement): Promise<void> {
    const loaded = await load(island.dataset['island'], data);
    await loaded?.[0].hydrate(island, loaded[1], propsOf(island));
    island.dataset['awake'] = '';
  }

  function wake(island: HTMLElement): Promise<void> {
    if (!waking.has(island)) waking.set(island, hydrate(island));
    return waking.get(island) ?? Promise.resolve();
  }

  /** Holds back what the visitor did until the island can answer it, and then does it once. */
  function postpone(island: HTMLElement, event: Event, repeat: () => void): void {
    event.preventDefault();
    if (island.ariaBusy) return;
    island.ariaBusy = 'true';
    void wake(island).finally(() => {
      island.ariaBusy = null;
      repeat();
    });
  }

  for (const intent of INTENTS) handle(intent, SLEEPING, (island) => void wake(island));
  handle('click', SLEEPING, (island, event) => {
    const control = (event.target as Element).closest<HTMLElement>('a, button[type=button]');
    if (control && !opensElsewhere(event)) postpone(island, event, () => control.click());
  });
  handle('submit', SLEEPING, (island, event) => {
    const form = event.target as HTMLFormElement;
    postpone(island, event, () => form.requestSubmit(event.submitter));
  });
  // The visitor may have been quicker than this script.
  const inUse = document.querySelector<HTMLElement>(`${SLEEPING}:focus-within`);
  if (inUse) void wake(inUse);
}

/** Dialogs close when the visitor goes to another page. */
export function openDialogsWhenAsked(data: DocumentData): void {
  const closers = new Map<string, () => void>();
  const opening = new Set<string>();

  async function open({ name, props }: DialogRequest, withoutIt: () => void): Promise<void> {
    if (opening.has(name)) return;
    opening.add(name);
    const handOver = keepEarlyTyping();
    const loaded = await load(name, data);
    await handOver(() => {
      opening.delete(name);
      if (!loaded) return withoutIt();
      closers.get(name)?.();
      closers.set(name, loaded[0].open(loaded[1], props));
    });
  }

  for (const intent of INTENTS) handle(intent, '[data-opens]', ({ dataset }) => void load(dataset['opens'], data));
  handle('click', '[data-opens]', (opener, event) => {
    if (opensElsewhere(event)) return;
    event.preventDefault();
    const withoutIt = opener instanceof HTMLAnchorElement ? () => location.assign(opener.href) : reloadOnce;
    void open({ name: opener.dataset['opens'] ?? '', props: propsOf(opener) }, withoutIt);
  });
  window.addEventListener(
    OPEN_DIALOG_EVENT,
    (event) => void open((event as CustomEvent<DialogRequest>).detail, reloadOnce),
  );

  const closeAll = (): void => closers.forEach((close) => close());
  let shownPath = location.pathname;
  window.addEventListener('pagehide', closeAll);
  whenPageShows(() => {
    if (shownPath !== location.pathname) closeAll();
    shownPath = location.pathname;
  });
}
