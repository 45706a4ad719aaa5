/** Browsers say where a request comes from. A program says nothing, and has no visitor's cookies to abuse. */
export function isCrossSite(headers: Headers, url: URL): boolean {
  const site = headers.get('sec-fetch-site');
  if (site !== null && site !== 'same-origin' && site !== 'none') return true;
  const origin = headers.get('origin');
  return origin !== null && (!URL.canParse(origin) || new URL(origin).host !== url.host);
}
