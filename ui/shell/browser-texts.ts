import { createInstance, type i18n, type ResourceKey } from 'i18next';
import type { DocumentData } from '~/ui/frame/document-data';
import { i18nOptions } from '../i18n/options';

export function browserI18n({ company, language }: DocumentData, texts: ResourceKey): i18n {
  const instance = createInstance();
  void instance.init({ ...i18nOptions(company), lng: language, resources: { [language]: { translation: texts } } });
  return instance;
}
