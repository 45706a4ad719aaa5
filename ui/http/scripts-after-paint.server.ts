const LATEST_START_MS = 1000;

/** The timer is for a tab in the background, which does not paint. */
const STARTER = `{
  const start = () => {
    for (const link of document.querySelectorAll('link[rel=held]')) link.rel = 'modulepreload';
    const held = document.querySelector('script[type="text/held"]');
    const live = held && { type: 'module', async: true, nonce: held.nonce, text: held.text };
    held?.replaceWith(Object.assign(document.createElement('script'), live));
  };
  new PerformanceObserver(start).observe({ type: 'paint', buffered: true });
  setTimeout(start, ${LATEST_START_MS});
  document.currentScript.remove();
}`.replaceAll(/\n\s*/g, '');

/**
 * A public page works without its scripts, so on a slow line they must not take bandwidth from its styles, font and
 * first picture. The router has no setting for this, so its tags are held back until the page has been painted.
 */
export function withScriptsAfterPaint(html: Buffer, nonce: string): Buffer<ArrayBuffer> {
  const script = `<script nonce="${nonce}"`;
  // Latin-1 maps bytes one to one, which spares decoding the page.
  const changed = html
    .toString('latin1')
    .replaceAll('<link rel="modulepreload"', '<link rel="held"')
    .replace(`${script} type="module"`, `${script} type="text/held"`)
    .replace('</body>', `${script}>${STARTER}</script></body>`);
  return Buffer.from(changed, 'latin1');
}
