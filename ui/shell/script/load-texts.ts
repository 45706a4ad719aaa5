import type { ResourceKey } from 'i18next';
import type { DocumentData } from '~/ui/frame/document-data';
import { loadJson } from '~/ui/kit/load-json';

let loading: Promise<ResourceKey | undefined> | undefined;

/** Once for a document, unless it fails. */
export async function loadTexts({ textsUrl }: DocumentData): Promise<ResourceKey | undefined> {
  const texts = await (loading ??= loadJson<ResourceKey>(textsUrl));
  if (!texts) loading = undefined;
  return texts;
}
