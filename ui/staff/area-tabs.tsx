import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { Tabs } from '~/ui/kit/tabs';
import { useEditorAddress } from './use-editor-address';

interface AreaTabsProps {
  readonly label: string;
  /** By what follows the editor area's root. */
  readonly tabs: Readonly<Record<string, string>>;
}

/** The screens of one section of the side navigation. */
export function AreaTabs({ label, tabs }: AreaTabsProps): ReactNode {
  const root = useEditorAddress();
  const { pathname } = useLocation();
  return (
    <Tabs
      label={label}
      tabs={Object.entries(tabs).map(([path, text]) => ({
        to: `${root}/${path}`,
        label: text,
        isCurrent: pathname === `${root}/${path}`,
      }))}
    />
  );
}
