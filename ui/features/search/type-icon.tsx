import { BookOpen, Box, FileText, LayoutGrid, Megaphone, Wrench, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ResultType } from '~/domain/search/search-index';

const ICONS: Readonly<Record<ResultType, LucideIcon>> = {
  product: Box,
  classification: LayoutGrid,
  service: Wrench,
  page: FileText,
  story: BookOpen,
  mediaRelease: Megaphone,
};

/** Stands in for the picture of a result that has none. */
export function TypeIcon({ type }: { readonly type: ResultType }): ReactNode {
  const Icon = ICONS[type];
  return <Icon strokeWidth={1.5} />;
}
