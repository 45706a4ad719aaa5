import { Document, isScalar, Scalar, visit } from 'yaml';

const SHORT_ITEM = 24;

export function toYaml(value: unknown): string {
  const document = new Document(value, { schema: 'failsafe', aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_key, scalar) {
      if (needsEscapes(String(scalar.value))) scalar.type = Scalar.QUOTE_DOUBLE;
    },
    Seq(_key, list) {
      list.flow = list.items.every((item) => isScalar(item) && String(item.value).length <= SHORT_ITEM);
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true, flowCollectionPadding: false });
}

/** A bare empty value would be read as absent, and white space at an edge is easily lost. */
function needsEscapes(text: string): boolean {
  return /^$|^\s|[^\S\n]$|\n\n$/.test(text);
}
