/** An island is known by its file's name. */
export function byIslandName<Module>(files: Readonly<Record<string, Module>>): Map<string, Module> {
  return new Map(Object.entries(files).map(([path, module]) => [path.replaceAll(/^.*\/|\.island\.tsx$/g, ''), module]));
}
