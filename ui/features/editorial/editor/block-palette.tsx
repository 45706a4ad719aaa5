import {
  ChartNoAxesColumn,
  Download,
  Film,
  Image,
  LayoutGrid,
  ListCollapse,
  Mail,
  Megaphone,
  Newspaper,
  PanelTop,
  Quote,
  Square,
  Table,
  Type,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { BlockType } from '~/domain/content/blocks/blocks';
import { BLOCK_TYPES } from '~/domain/editorial/drafts/working-copy';
import { Dialog } from '~/ui/kit/dialog';
import { useLabels } from '../fields/use-labels';

const ICONS: Partial<Record<BlockType, LucideIcon>> = {
  hero: PanelTop,
  richText: Type,
  imageText: Image,
  teaserGrid: LayoutGrid,
  keyFigures: ChartNoAxesColumn,
  quote: Quote,
  accordion: ListCollapse,
  video: Film,
  downloads: Download,
  table: Table,
  callToAction: Megaphone,
  form: Mail,
  latestStories: Newspaper,
};

export function BlockIcon({ type }: { readonly type: BlockType }): ReactNode {
  const Icon = ICONS[type] ?? Square;
  return <Icon />;
}

interface BlockPaletteProps {
  readonly onPick: (type: BlockType) => void;
  readonly onClose: () => void;
}

export function BlockPalette({ onPick, onClose }: BlockPaletteProps): ReactNode {
  const { t } = useTranslation();
  const labels = useLabels();
  return (
    <Dialog variant="wide" title={t('staff.pages.addBlock')} onClose={onClose}>
      <div className="block-palette">
        {BLOCK_TYPES.map((type) => (
          <button key={type} type="button" onClick={() => onPick(type)}>
            <BlockIcon type={type} />
            <strong>{labels.label('blocks', type)}</strong>{' '}
            <span className="muted">{labels.hint('blockHints', type)}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
