// XLSX writes a character that XML cannot hold as _xHHHH_.

export function unescapeText(text: string): string {
  return text.replaceAll(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

export function escapeText(text: string): string {
  return text.replaceAll(
    /_(?=x[\da-f]{4})|[^\P{Cc}\t\n]|[\uFFFD-\uFFFF]/giu,
    (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}
