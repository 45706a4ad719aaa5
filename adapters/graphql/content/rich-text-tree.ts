import { z } from 'zod';

const text = z.string().optional().catch(undefined);
const flag = z.boolean().optional().catch(undefined);
const size = z.number().positive().optional().catch(undefined);

/** The tree is a JSON scalar that any client may have written, so a property of the wrong type counts as absent. */
const propertiesSchema = z
  .object({
    type: text,
    text,
    bold: flag,
    italic: flag,
    underline: flag,
    code: flag,
    href: text,
    openInNewTab: flag,
    nodeId: text,
    nodeType: text,
    src: text,
    handle: text,
    mimeType: text,
    altText: text,
    width: size,
    height: size,
    children: z.array(z.unknown()).catch([]),
  })
  .catch({ type: 'malformed', children: [] });

export interface TreeNode extends Omit<z.output<typeof propertiesSchema>, 'children'> {
  readonly children: readonly TreeNode[];
}

/** Hygraph gives `{ children }` or a bare list. */
export function readTree(json: unknown): readonly TreeNode[] {
  return Array.isArray(json) ? json.map(readNode) : readNode(json).children;
}

function readNode(json: unknown): TreeNode {
  const node = propertiesSchema.parse(json);
  return { ...node, children: node.children.map(readNode) };
}

export function textOf(node: TreeNode): string {
  return node.text ?? node.children.map(textOf).join('');
}
