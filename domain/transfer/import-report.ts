/** What is wrong with a file that a person brought, and where. */
export interface Problem {
  readonly file: string;
  readonly sheet?: string;
  /** The line of a text file, or the row of a spreadsheet, counted from 1. */
  readonly line?: number;
  readonly column?: string;
  readonly cause: string;
}

export interface ImportReport {
  readonly created: number;
  readonly updated: number;
  readonly unchanged: number;
  readonly errors: readonly Problem[];
  /** What does not stop the import, but its author must hear of: a hidden row, an unknown column. */
  readonly notices?: readonly Problem[];
}

export function refusedImport(errors: readonly Problem[]): ImportReport {
  return { created: 0, updated: 0, unchanged: 0, errors };
}

export function describeCounts({ created, updated, unchanged }: ImportReport): string {
  return `${created} created, ${updated} updated, ${unchanged} unchanged`;
}

export function describeProblem({ file, sheet, line, column, cause }: Problem): string {
  const place = [
    line === undefined ? file : `${file}:${line}`,
    ...(sheet === undefined ? [] : [`sheet "${sheet}"`]),
    ...(column === undefined ? [] : [`column ${column}`]),
  ];
  return `${place.join(', ')}: ${cause}`;
}
