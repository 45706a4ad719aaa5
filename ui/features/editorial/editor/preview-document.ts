import morphdom from 'morphdom';

// What the editor does to the real page in its frame. None of it is in the page that visitors get.

const MARKS = `
  .blocks > [id] { cursor: pointer; outline-offset: 12px }
  .blocks > :is(.hero, [data-theme]) { outline-offset: -3px }
  .blocks > [id]:hover { outline: 3px dashed #1757a6 }
  .blocks > [data-edited] { outline: 3px solid #1757a6 }
  .consent, .language-banner { display: none !important }`;

export function styleMarks(page: Document): void {
  page.head.append(Object.assign(page.createElement('style'), { textContent: MARKS }));
}

/** Makes a click open the block that it is in, and do nothing else. */
export function pickBlock(event: MouseEvent, onPick: (blockId: string) => void): void {
  const target = event.target as Element;
  if (!target.closest('summary')) event.preventDefault();
  event.stopImmediatePropagation();
  const id = target.closest('.blocks > [id]')?.id;
  if (id) onPick(id);
}

export function markBlock(page: Document, blockId: string | undefined): void {
  for (const block of page.querySelectorAll('.blocks > [id]'))
    block.toggleAttribute('data-edited', block.id === blockId);
}

/** Scrolls the frame alone, where `scrollIntoView` would move the editor around it too. */
export function revealMarked(page: Document): void {
  const [view, box] = [page.defaultView, page.querySelector('[data-edited]')?.getBoundingClientRect()];
  if (view && box && (box.top > view.innerHeight * 0.7 || box.bottom < view.innerHeight * 0.2)) {
    view.scrollBy({ top: box.top - view.innerHeight * 0.15 });
  }
}

/** Changes the page in place, so that it neither flickers nor scrolls. False if the answer is no page. */
export function morphInto(page: Document, html: string, mediaKey: string): boolean {
  // A draft's media go by their position, so the same address may now mean another picture.
  const fresh = html.replaceAll(/\/api\/page-media\/[^\s"?]+\?/g, `$&media=${mediaKey}&amp;`);
  const next = new DOMParser().parseFromString(fresh, 'text/html').querySelector('.shell');
  const shown = page.querySelector('.shell');
  if (!next || !shown) return false;
  for (const fallback of next.querySelectorAll('noscript')) fallback.replaceChildren();
  morphdom(shown, next, {
    onBeforeElUpdated(old, updated) {
      if (old.tagName === 'DETAILS') updated.toggleAttribute('open', old.hasAttribute('open'));
      return !old.isEqualNode(updated);
    },
  });
  return true;
}
