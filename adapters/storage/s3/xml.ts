import { SaxesParser } from 'saxes';

/** The text of each element of that name. A proxy's error page is no XML, and simply has none. */
export function textsIn(xml: string, element: string): string[] {
  const texts: string[] = [];
  const parser = new SaxesParser();
  let text = '';
  parser.on('error', () => undefined);
  parser.on('opentag', () => (text = ''));
  parser.on('text', (more) => (text += more));
  parser.on('closetag', ({ name }) => name === element && texts.push(text));
  parser.write(xml).close();
  return texts;
}

export function xmlText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}
