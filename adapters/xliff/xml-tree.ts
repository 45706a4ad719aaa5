import { SaxesParser } from 'saxes';
import { DEEPEST_NESTING, UnfitFile } from './limits';

export interface XmlElement {
  /** Without its prefix. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: (XmlElement | string)[];
}

/**
 * The root element, without the elements of other namespaces, which are tools' private notes.
 * The parser knows only XML's five entities and opens nothing.
 */
export function parseXml(text: string): XmlElement {
  const document: XmlElement = { name: '', attributes: {}, children: [] };
  const open = [document];
  let namespace: string | undefined;
  const addText = (content: string): void => void open.at(-1)?.children.push(content);

  const parser = new SaxesParser({ xmlns: true });
  parser.on('error', ({ message }) => {
    throw new UnfitFile('malformed', message);
  });
  parser.on('doctype', () => {
    throw new UnfitFile('doctype');
  });
  parser.on('opentag', ({ local, uri, attributes }) => {
    if (open.length > DEEPEST_NESTING) throw new UnfitFile('tooDeep', String(DEEPEST_NESTING));
    namespace ??= uri;
    const values = Object.fromEntries(Object.values(attributes).map(({ name, value }) => [name, value]));
    const element = { name: local, attributes: values, children: [] };
    if (uri === namespace) open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on('closetag', () => void open.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.write(text).close();
  return elementsOf(document)[0] ?? document;
}

/** All child elements, or those with one of the names. */
export function elementsOf(parent: XmlElement, ...names: readonly string[]): XmlElement[] {
  return parent.children
    .filter((child) => typeof child !== 'string')
    .filter(({ name }) => names.length === 0 || names.includes(name));
}
