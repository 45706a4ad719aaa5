import { ChevronRight, House, LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { TREE_PAGE_SIZE, type TreeRow } from '~/domain/editorial/tree/tree-rows';
import { languagesOf } from '~/domain/shared/language';
import { Link } from '~/ui/kit/link';
import { useAddresses } from '../addresses';
import type { TreePage } from './tree.server';

export function TitleCell({ row }: { readonly row: TreeRow }): ReactNode {
  const { t } = useTranslation();
  const [{ pathname, search }, addresses] = [useLocation(), useAddresses()];
  const { id, title, depth, childCount, isOpen } = row;
  const toggled = new URLSearchParams(search);
  toggled[isOpen ? 'delete' : 'append']('open', id);
  const beneath = new URLSearchParams({ site: toggled.get('site') ?? '', within: id });

  return (
    <span className="page-list__title" style={{ paddingInlineStart: `${depth * 1.5}rem` }}>
      {childCount > 0 ? (
        <Link
          className="page-list__twist"
          to={`${pathname}?${toggled.toString()}`}
          aria-expanded={isOpen}
          aria-label={t('staff.pages.beneath', { title })}
        >
          <ChevronRight size={16} />
        </Link>
      ) : (
        <span className="page-list__twist">{row.shape === 'home' && <House size={15} />}</span>
      )}
      <Link to={addresses.page(id)} dir="auto">
        {title}
      </Link>
      {row.isProtected && <LockKeyhole size={14} role="img" aria-label={t('staff.fields.labels.protection')} />}
      <span className="muted">{[row.within, ...row.countries].filter(Boolean).join(' · ')}</span>
      {isOpen && childCount > TREE_PAGE_SIZE && (
        <Link className="muted" to={`${pathname}?${beneath.toString()}`}>
          {t('staff.pages.showAll', { number: childCount })}
        </Link>
      )}
    </span>
  );
}

export function LanguageStates({
  row,
  languages,
  languageNames,
}: Pick<TreePage, 'languages' | 'languageNames'> & { readonly row: TreeRow }): ReactNode {
  const { t } = useTranslation();
  const addresses = useAddresses();
  return (
    <span className="language-states">
      {[...new Set([...languages, ...languagesOf(row.states)])].map((language) => {
        const state = row.states[language];
        const name = `${languageNames[language] ?? language}: ${t(state ? `editor.state.${state}` : 'staff.pages.notTranslated')}`;
        return (
          <Link
            key={language}
            className="language-state"
            data-state={state}
            to={addresses.page(row.id, language)}
            title={name}
            aria-label={`${language} – ${name}`}
          >
            {language}
          </Link>
        );
      })}
    </span>
  );
}

export function StatesKey(): ReactNode {
  const { t } = useTranslation();
  return (
    <p className="cluster page-list__key" aria-hidden>
      {(['published', 'changed', 'unpublished', undefined] as const).map((state) => (
        <span key={state ?? ''} className="language-state" data-state={state}>
          {t(state ? `editor.state.${state}` : 'staff.pages.notTranslated')}
        </span>
      ))}
    </p>
  );
}
