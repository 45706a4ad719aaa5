const LONGEST_NAME = 200;

const MEDIA_EXTENSION = /\.(?:jpe?g|jfif|png|gif|webp|avif|hei[cf]|hif|tiff?|bmp|mp4|m4v|mov|webm|mkv|avi|3g[p2])$/i;
const ANY_EXTENSION = /\.[\p{L}\d_-]{1,20}$/u;

/** What a double click runs. */
const PROGRAM =
  /\.(?:appx|bat|chm|cmd|com|command|cpl|exe|hta|jar|jse?|lnk|msc|msi|msix|msp|pif|ps1|reg|scr|vb[es]|ws[cfh]|xll)$/i;

/** Control characters, and those that make `gpj.exe` read as `exe.jpg`. */
const MISLEADING = /[\p{Cc}\p{Bidi_Control}]/gu;

/** Without its folder. */
export function shownName(given: string): string {
  return given
    .replace(/^.*[/\\]/s, '')
    .replaceAll(MISLEADING, '')
    .normalize()
    .trim();
}

function endingIn(name: string, ending: string): string {
  const stem = name.endsWith(ending) ? name.slice(0, name.length - ending.length) : name;
  return (stem.slice(0, LONGEST_NAME - ending.length).toWellFormed() || 'upload') + ending;
}

/** The name as given. One that would not open as a photo or a video gets its content's extension. */
export function attachmentName(given: string, extension: string): string {
  const name = shownName(given);
  return endingIn(name, MEDIA_EXTENSION.exec(name)?.[0] ?? `.${extension}`);
}

/** Keeps its own extension, since the content does not tell a log from a table, or a project from a ZIP archive. */
export function documentName(given: string, extension = 'bin'): string {
  // Windows drops dots and spaces at the end, and would then run `a.exe.`.
  const name = shownName(given).replace(/(?<![.\s])[.\s]+$/, '');
  return endingIn(name, ANY_EXTENSION.exec(name)?.[0] ?? `.${extension}`);
}

export const isProgram = (fileName: string): boolean => PROGRAM.test(fileName);
