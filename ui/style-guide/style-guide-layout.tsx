import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { useDocumentData } from '~/ui/frame/document-data';
import { Logo } from '~/ui/frame/logo';
import { Tabs } from '../kit/tabs';
import { CHAPTERS } from './chapters';
import './style-guide.css';

/** A workbench for developers, so its own words are English. */
export function StyleGuideLayout({ children }: { readonly children: ReactNode }): ReactNode {
  const { pathname } = useLocation();
  const tabs = [...CHAPTERS, { path: 'tools/email-links', title: 'Email links' }].map(({ path, title }) => {
    const to = `/style-guide${path && `/${path}`}`;
    return { to, label: title, isCurrent: to === pathname };
  });
  return (
    <div lang="en" dir="ltr">
      <header className="container style-guide__header">
        <a href={useDocumentData().homePath}>
          <Logo />
        </a>
        <Tabs label="Chapters" tabs={tabs} />
      </header>
      <main tabIndex={-1}>{children}</main>
    </div>
  );
}
