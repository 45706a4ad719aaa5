import '../kit/styles/index.css';
import interUrl from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url';
import { createContext, use, type ReactNode } from 'react';
import { Links } from 'react-router';
import { brandCss, brandUrl } from '~/ui/frame/brand';
import { useDocumentData, type DocumentData } from '~/ui/frame/document-data';
import { FrameHead } from '~/ui/frame/frame-head';
import { JsonScript } from '~/ui/frame/json-script';
import { Application } from './application';
import { DOCUMENT_DATA_ID } from './script/document-data-id';
import './loading-indicator.css';

/** The modules that a public page runs, in order. */
export const PageScriptsContext = createContext<readonly string[]>([]);

export function Document({ children }: { readonly children: ReactNode }): ReactNode {
  const data = useDocumentData();
  const scripts = use(PageScriptsContext);
  const { brand } = data.company;

  return (
    <html lang={data.localeCode} dir={data.direction} data-cut-font={data.shell?.site.enableCutFont ? '' : undefined}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        {/* The next page's analytics would otherwise read this one's address. */}
        {!data.isTrackable && <meta name="referrer" content="strict-origin" />}
        <FrameHead />
        {brand.icon && <link rel="icon" href={brandUrl(brand.icon)} />}
        <link
          rel="preload"
          as="font"
          fetchPriority="low"
          href={brand.fonts.text ? brandUrl(brand.fonts.text) : interUrl}
          crossOrigin="anonymous"
        />
        {data.isApplication && (
          <link rel="preload" as="fetch" href={data.textsUrl} crossOrigin="anonymous" fetchPriority="low" />
        )}
        <Links nonce="" />
        <style>{brandCss(brand)}</style>
      </head>
      <body lang={data.interfaceLanguage}>
        {children}
        <JsonScript
          type="application/json"
          id={DOCUMENT_DATA_ID}
          value={data.isApplication ? data : forIslands(data)}
        />
        {data.isApplication ? (
          <Application />
        ) : (
          <>
            <div className="loading-indicator" />
            {scripts.map((address) => (
              <script key={address} type="module" src={address} fetchPriority="low" />
            ))}
          </>
        )}
      </body>
    </html>
  );
}

/** Without what only the parts that stay HTML are drawn from. */
function forIslands({ errorPage: _errorPage, shell, ...data }: DocumentData): DocumentData {
  return { ...data, shell: shell && { ...shell, countries: [] } };
}
