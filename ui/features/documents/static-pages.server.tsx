import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { oldestFirst, type MachineDocument } from '~/domain/documents/document';
import { revisionOf, type ListedDocument, type Revision } from '~/domain/documents/listing';
import { serialsAsText } from '~/domain/machines/serials';
import { groupedBy } from '~/domain/shared/grouped-by';
import { directionOf, type Language } from '~/domain/shared/language';
import { languageName } from '~/domain/shared/language-name';
import type { Texts } from '~/domain/shared/texts';
import { encodePath } from '~/domain/sites/addresses/path';
import { documentAddress } from './addresses';

export interface StaticPages {
  /** All documents with their serial numbers, for someone who has only the type plate. */
  index(documents: readonly MachineDocument[]): string;
  record(model: string, documents: readonly ListedDocument[], bundle: readonly string[]): string;
}

const STYLE = `body{max-width:44rem;margin:2rem auto;padding:0 1rem;font:1.0625rem/1.5 system-ui,sans-serif;color:#101418}
ul{padding:0;list-style:none}li{padding:.75rem 0;border-top:1px solid #dcdfe4}li li{margin-inline-start:1rem}
small{display:block;color:#535c67;overflow-wrap:anywhere}a{color:inherit;font-weight:600}`;

/** Pages that need no other file and no script, so that they open for as long as there are browsers. */
export function staticPages(texts: Texts, language: Language, company: string): StaticPages {
  const t = (...[key, values]: [Parameters<Texts['translate']>[1], Record<string, string>?]): string =>
    texts.translate(language, key, values);

  function page(title: string, body: ReactNode): string {
    return `<!doctype html>${renderToStaticMarkup(
      <html lang={language} dir={directionOf(language)}>
        <head>
          <meta charSet="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <meta name="robots" content="noindex" />
          <title>{`${title} · ${company}`}</title>
          <style>{STYLE}</style>
        </head>
        <body>
          <p>{company}</p>
          <h1>{title}</h1>
          {body}
        </body>
      </html>,
    )}`;
  }

  function item(one: Revision, title: string, facts: readonly string[], beneath?: ReactNode): ReactNode {
    const revision = one.revision && t('record.revision', { revision: one.revision });
    return (
      <li key={one.id}>
        <a href={documentAddress(one)}>{title}</a>
        <small>{[...facts, revision, one.publishedOn].filter(Boolean).join(' · ')}</small>
        <small>SHA-256 {one.checksum}</small>
        {beneath}
      </li>
    );
  }

  const factsOf = (one: Pick<MachineDocument, 'language' | 'kind'>): string[] => [
    languageName(one.language, one.language),
    t(`record.kinds.${one.kind}`),
  ];

  function ofModel(document: MachineDocument): ReactNode {
    const serials = serialsAsText(document.serials);
    return item(revisionOf(document), document.title, [
      ...factsOf(document),
      serials && `${t('machines.serialNumber')} ${serials}`,
    ]);
  }

  function ofMachine(document: ListedDocument): ReactNode {
    const earlier = document.earlier.map((one) => item(one, t('record.superseded'), []));
    return item(document, document.title, factsOf(document), earlier.length > 0 && <ul>{earlier}</ul>);
  }

  return {
    index: (documents) =>
      page(
        t('record.documents'),
        [...groupedBy(documents.toSorted(oldestFirst).toReversed(), ({ model }) => model)]
          .toSorted(([a], [b]) => a.localeCompare(b, language, { numeric: true }))
          .map(([model, own]) => (
            <section key={model}>
              <h2>{model}</h2>
              <ul>{own.map(ofModel)}</ul>
            </section>
          )),
      ),
    record: (model, documents, bundle) =>
      page(
        model,
        documents.length === 0 ? (
          <p>{t('record.none')}</p>
        ) : (
          <>
            <ul>{documents.map(ofMachine)}</ul>
            <a href={encodePath(bundle)}>{t('record.bundle')}</a>
          </>
        ),
      ),
  };
}
