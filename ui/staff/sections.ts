import {
  Boxes,
  BookOpen,
  CalendarClock,
  ClipboardCheck,
  Cog,
  Eye,
  Factory,
  FileSpreadsheet,
  Files,
  House,
  Images,
  Inbox,
  Languages,
  PanelsTopLeft,
  Megaphone,
  ScrollText,
  UsersRound,
  Wrench,
  type LucideIcon,
} from 'lucide-react';
import type { Actor, Permission } from '~/domain/access/actor';
import type { TextKey } from '~/domain/shared/texts';

export interface Section {
  /** What follows the editor area's root. */
  readonly path: string;
  readonly label: TextKey;
  readonly icon: LucideIcon;
  /** Any of these shows it. Without them it is for all named staff. */
  readonly permissions?: readonly Permission[];
  /** Although the shared password holds its permission. */
  readonly isForNamedStaff?: boolean;
}

export const IMPORT_PERMISSIONS: readonly Permission[] = ['manage-products', 'manage-machines', 'manage-redirects'];

/** The side navigation, group by group. Staff start at the first section that they may open. */
export const SECTIONS: readonly (readonly Section[])[] = [
  [{ path: 'start', label: 'staff.start.title', icon: House }],
  // Pages
  [
    { path: 'pages', label: 'editor.sections.pages', icon: Files, permissions: ['edit-content'] },
    { path: 'media', label: 'staff.media.title', icon: Images, permissions: ['edit-content'] },
    { path: 'reviews', label: 'staff.reviews.title', icon: ClipboardCheck, permissions: ['edit-content'] },
    { path: 'site', label: 'staff.site.title', icon: PanelsTopLeft, permissions: ['publish'], isForNamedStaff: true },
    { path: '', label: 'editor.preview.title', icon: Eye, permissions: ['edit-content', 'publish'] },
    { path: 'translations', label: 'editor.sections.translations', icon: Languages, permissions: ['translate'] },
    { path: 'schedule', label: 'editor.sections.schedule', icon: CalendarClock, permissions: ['publish'] },
  ],

  // The office
  [
    { path: 'products', label: 'staff.products.title', icon: Boxes, permissions: ['manage-products'] },
    { path: 'enquiries', label: 'staff.leads.title', icon: Inbox, permissions: ['manage-leads'] },
    { path: 'machines', label: 'staff.machines.machines', icon: Factory, permissions: ['manage-machines'] },
    { path: 'imports', label: 'staff.imports.title', icon: FileSpreadsheet, permissions: IMPORT_PERMISSIONS },
  ],

  // The machines' records
  [
    { path: 'documents', label: 'staff.documents.title', icon: BookOpen, permissions: ['manage-machines'] },
    { path: 'parts', label: 'parts.title', icon: Cog, permissions: ['manage-machines'] },
    { path: 'bulletins', label: 'staff.upkeep.bulletins', icon: Megaphone, permissions: ['manage-machines'] },
    { path: 'maintenance', label: 'upkeep.maintenance', icon: Wrench, permissions: ['manage-machines'] },
  ],

  // Administration
  [
    { path: 'staff', label: 'staff.members.title', icon: UsersRound, permissions: ['manage-staff'] },
    { path: 'audit', label: 'staff.audit.title', icon: ScrollText, permissions: ['manage-staff'] },
  ],
];

export function sectionsFor({ permissions: held, staffId }: Pick<Actor, 'permissions' | 'staffId'>): Section[][] {
  const isOpen = ({ permissions, isForNamedStaff = !permissions }: Section): boolean =>
    (staffId !== undefined || !isForNamedStaff) && (permissions?.some((one) => held.includes(one)) ?? true);
  return SECTIONS.map((group) => group.filter(isOpen)).filter((group) => group.length > 0);
}
