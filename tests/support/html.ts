const decode = (text: string) => text.replaceAll('&#x27;', "'").replaceAll('&quot;', '"').replaceAll('&amp;', '&');

/** The attributes of each such element in a page that React wrote. */
export function elements(html: string, tag: string): Record<string, string>[] {
  return [...html.matchAll(new RegExp(`<${tag}\\b([^>]*)>`, 'g'))].map(([, attributes]) =>
    Object.fromEntries(
      [...attributes!.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, name, value]) => [name!.toLowerCase(), decode(value!)]),
    ),
  );
}

export function headingOf(html: string): string | undefined {
  return /<h1[^>]*>(.*?)<\/h1>/s.exec(html)?.[1]?.replaceAll(/<[^>]*>/g, '');
}

export function canonicalOf(html: string): string | undefined {
  return elements(html, 'link').find(({ rel }) => rel === 'canonical')?.href;
}

export function alternatesOf(html: string): Record<string, string> {
  return Object.fromEntries(
    elements(html, 'link')
      .filter(({ hreflang }) => hreflang)
      .map(({ hreflang, href }) => [hreflang!, href!]),
  );
}

/** Where a document's islands, or its application, get their texts. */
export function textsUrlOf(html: string): string {
  return /"textsUrl":"([^"]+)"/.exec(html)![1]!;
}
