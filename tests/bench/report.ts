export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/** Prints a figure beside its target. One that is missed fails the command. */
export function report(measure: string, target: string, figure: string, isMet: boolean): void {
  console.log(`| ${measure} | ${target} | ${isMet ? '' : '**missed:** '}${figure} |`);
  if (!isMet) process.exitCode = 1;
}
