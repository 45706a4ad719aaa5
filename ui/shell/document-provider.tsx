import type { i18n } from 'i18next';
import type { ReactNode } from 'react';
import { I18nextProvider } from 'react-i18next';
import { DocumentContext, type DocumentData } from '~/ui/frame/document-data';
import { ConventionsContext } from '../kit/use-format';

interface DocumentProviderProps {
  readonly data: DocumentData;
  readonly i18n: i18n;
  readonly children: ReactNode;
}

export function DocumentProvider({ data, i18n: instance, children }: DocumentProviderProps): ReactNode {
  return (
    <DocumentContext value={data}>
      <ConventionsContext value={data.conventions}>
        <I18nextProvider i18n={instance}>{children}</I18nextProvider>
      </ConventionsContext>
    </DocumentContext>
  );
}
