import { LockKeyhole, LogOut, Menu, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form, useLocation } from 'react-router';
import type { Actor } from '~/domain/access/actor';
import { useDocumentData } from '~/ui/frame/document-data';
import { Logo } from '~/ui/frame/logo';
import { Link } from '~/ui/kit/link';
import { sectionsFor } from './sections';
import { ActorContext } from './use-actor';
import { useEditorAddress } from './use-editor-address';
import './editor-frame.css';

interface EditorFrameProps {
  readonly actor: Actor;
  readonly signOutAddress: string;
  readonly children: ReactNode;
}

export function EditorFrame({ actor, signOutAddress, children }: EditorFrameProps): ReactNode {
  const { t } = useTranslation();
  const root = useEditorAddress();
  const { pathname, key } = useLocation();
  const current = pathname.slice(root.length).split('/')[1] ?? '';
  // A phone's menu is open only on the screen where it was opened.
  const [openedAt, setOpenedAt] = useState<string>();
  const isOpen = openedAt === key;

  return (
    <div className="editor-frame">
      <meta name="robots" content="noindex" />
      <header className="editor-frame__side" data-theme="Dark" aria-label={t('editor.title')}>
        <a className="editor-frame__logo" href={useDocumentData().homePath}>
          <Logo onDark />
        </a>
        <button
          type="button"
          className="editor-frame__toggle"
          aria-expanded={isOpen}
          onClick={() => setOpenedAt(isOpen ? undefined : key)}
        >
          {t('shell.menu')}
          {isOpen ? <X size={20} /> : <Menu size={20} />}
        </button>
        <nav aria-label={t('editor.title')}>
          {sectionsFor(actor).map((group) => (
            <ul key={group[0]?.path} className="editor-frame__group">
              {group.map(({ path, label, icon: Icon }) => (
                <li key={path}>
                  <Link
                    to={path ? `${root}/${path}` : root}
                    title={t(label)}
                    aria-current={path === current ? 'page' : undefined}
                  >
                    <Icon size={18} />
                    <span>{t(label)}</span>
                  </Link>
                </li>
              ))}
            </ul>
          ))}
        </nav>
        {actor.staffId === undefined ? (
          <Form method="post" action={root} className="editor-frame__end">
            <button type="submit" name="intent" value="lock">
              <LockKeyhole size={18} />
              <span>{t('editor.lock')}</span>
            </button>
          </Form>
        ) : (
          <div className="editor-frame__end">
            <strong>{actor.name}</strong>
            <a href={signOutAddress} title={t('signIn.signOut')}>
              <LogOut size={18} />
              <span>{t('signIn.signOut')}</span>
            </a>
          </div>
        )}
      </header>
      {/* Named, as a preview within it brings landmarks of its own. */}
      <main tabIndex={-1} aria-label={t('editor.title')}>
        <ActorContext value={actor}>{children}</ActorContext>
      </main>
    </div>
  );
}
