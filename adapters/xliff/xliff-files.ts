import { zipSync } from 'fflate';
import type { Localized } from '~/domain/shared/language';
import { fail, ok } from '~/domain/shared/result';
import {
  LARGEST_UPLOAD_BYTES,
  type NamedBytes,
  type OutgoingPage,
  type ReturnedPage,
  type TranslationFiles,
  type XliffVersion,
} from '~/domain/translation/translation-files';
import { refuseAbove, UnfitFile } from './limits';
import { readXliff } from './read-xliff';
import { unpack } from './unpack';
import { writeXliff } from './write-xliff';

/** `usualLocales` tells a translator which country's way of writing a language is wanted. */
export const createXliffFiles = (usualLocales: Localized<string>): TranslationFiles => ({
  write(pages, version) {
    return [...new Set(pages.map(languagesOf))].flatMap((languages) =>
      fileOf(
        pages.filter((page) => languagesOf(page) === languages),
        version,
        usualLocales,
      ),
    );
  },

  zip: (files) => zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes]))),

  read(files) {
    const pages: ReturnedPage[][] = [];
    const unpacked = { bytes: 0 };
    let uploadedBytes = 0;
    let fileName = '';
    try {
      for (const file of files) {
        fileName = file.name;
        uploadedBytes += file.bytes.length;
        refuseAbove(LARGEST_UPLOAD_BYTES, uploadedBytes);
        for (const entry of unpack(file, unpacked)) {
          fileName = entry.name;
          pages.push(readXliff(entry));
        }
      }
      return ok(pages.flat());
    } catch (fault) {
      if (fault instanceof UnfitFile) return fail({ fileName, cause: fault.reason, detail: fault.detail });
      throw fault;
    }
  },
});

function languagesOf({ sourceLanguage, targetLanguage }: OutgoingPage): string {
  return `${sourceLanguage}-${targetLanguage}`;
}

function fileOf(pages: readonly OutgoingPage[], version: XliffVersion, usualLocales: Localized<string>): NamedBytes[] {
  const [first] = pages;
  if (!first) return [];
  const tags = {
    source: usualLocales[first.sourceLanguage] ?? first.sourceLanguage,
    target: usualLocales[first.targetLanguage] ?? first.targetLanguage,
  };
  const name = `${pages.length === 1 ? first.pageId : 'pages'}.${languagesOf(first)}.xlf`;
  return [{ name, bytes: new TextEncoder().encode(writeXliff(pages, tags, version)) }];
}
