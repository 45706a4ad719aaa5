const HEADINGS: Readonly<Record<string, string>> = { H1: 'h2', H5: 'h4', H6: 'h4' };
const UNSEEN =
  'script, style, template, noscript, iframe, object, svg, img, video, audio, button, select, textarea, [hidden]';
const FORMATS = 'b, strong, i, em, u, s, code, span, font';
const WIDEST_SPAN = 50;

function renamed(element: Element, name: string): Element {
  const other = element.ownerDocument.createElement(name);
  other.append(...element.childNodes);
  element.replaceWith(other);
  return other;
}

/** Word writes a list as paragraphs, each with its level in a style and its bullet or number as text. */
function gatherWordLists(body: HTMLElement): void {
  let open: Element[] = [];
  let openName: string | undefined;
  for (const paragraph of body.querySelectorAll('p[style*="mso-list"]')) {
    const [, name, depth] = /mso-list:\s*(l\d+)\s+level(\d)/.exec(paragraph.getAttribute('style') ?? '') ?? [];
    if (!depth) continue;
    const marker = paragraph.querySelector('[style*="mso-list"]');
    const isNumbered = /^\(?\w+[.)]|^\d/.test(marker?.textContent.trim() ?? '');
    marker?.remove();

    const goesOn = paragraph.previousElementSibling === open[0] && (name === openName || depth !== '1');
    open = goesOn ? open.slice(0, Number(depth)) : [];
    if (open.length < Number(depth)) {
      const list = body.ownerDocument.createElement(isNumbered ? 'ol' : 'ul');
      const parent = open.at(-1)?.lastElementChild;
      if (parent) parent.append(list);
      else paragraph.before(list);
      open.push(list);
    }
    if (depth === '1') openName = name;
    open.at(-1)?.append(renamed(paragraph, 'li'));
  }
}

/** Our tables are plain grids with lines of text, and their first row is the head. */
function flattenTable(table: HTMLTableElement): void {
  const page = table.ownerDocument;
  const grid: Element[][] = [...table.rows].map(() => []);
  for (const [top, row] of [...table.rows].entries()) {
    for (const cell of row.cells) {
      for (const inner of cell.querySelectorAll('table, tbody, thead, tr, td, th, ul, ol, li, h2, h3, h4'))
        renamed(inner, 'div');
      let left = 0;
      while (grid[top]?.[left]) left++;
      for (const [down, cells] of grid.slice(top, top + Math.max(cell.rowSpan, 1)).entries()) {
        for (let across = 0; across < Math.min(cell.colSpan, WIDEST_SPAN); across++) {
          const plain = page.createElement(top + down === 0 ? 'th' : 'td');
          if (down + across === 0) plain.append(...cell.childNodes);
          cells[left + across] = plain;
        }
      }
    }
  }
  if (table.caption) table.before(renamed(table.caption, 'p'));
  table.replaceChildren(
    ...grid.map((cells) => {
      const row = page.createElement('tr');
      row.append(...Array.from(cells, (cell: Element | undefined) => cell ?? page.createElement('td')));
      return row;
    }),
  );
}

/** Of what is pasted from elsewhere, keeps the words, headings, lists, links and tables. */
export function cleanPaste(html: string): string {
  if (html.includes('data-pm-slice')) return html;
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  const all = (selector: string): Element[] => [...body.querySelectorAll(selector)];

  for (const element of all(UNSEEN)) element.remove();
  gatherWordLists(body);
  for (const element of all('h1, h5, h6')) renamed(element, HEADINGS[element.tagName] ?? 'p');
  for (const element of all('blockquote, pre')) renamed(element, 'div');
  for (const element of all(FORMATS)) element.replaceWith(...element.childNodes);
  for (const table of body.querySelectorAll('table')) if (body.contains(table)) flattenTable(table);
  for (const element of all('p')) if (element.textContent.trim() === '') element.remove();
  for (const element of all('*')) {
    // A path or a fragment meant a place in the other document.
    const isKept = (name: string): boolean =>
      name === 'start' || (name === 'href' && /^\s*(?:https?|mailto|tel):/i.test(element.getAttribute(name) ?? ''));
    for (const name of element.getAttributeNames()) if (!isKept(name)) element.removeAttribute(name);
  }
  return body.innerHTML;
}
