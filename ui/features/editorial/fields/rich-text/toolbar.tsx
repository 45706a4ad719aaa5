import type { ChainedCommands, Editor } from '@tiptap/core';
import {
  Bold,
  Code,
  Image,
  Italic,
  Link2,
  List,
  ListOrdered,
  Quote,
  Table,
  Underline,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TextName } from '~/domain/shared/texts';
import { Button, IconButton } from '~/ui/kit/button';

type Command = (chain: ChainedCommands) => ChainedCommands;
type Name = TextName<'staff.fields.rich'>;

const TOGGLES: readonly (readonly [Name, LucideIcon, Command])[] = [
  ['bold', Bold, (chain) => chain.toggleBold()],
  ['italic', Italic, (chain) => chain.toggleItalic()],
  ['underline', Underline, (chain) => chain.toggleUnderline()],
  ['code', Code, (chain) => chain.toggleCode()],
  ['bulletList', List, (chain) => chain.toggleBulletList()],
  ['orderedList', ListOrdered, (chain) => chain.toggleOrderedList()],
  ['blockquote', Quote, (chain) => chain.toggleBlockquote()],
];

const STYLES: readonly (readonly [Name, (editor: Editor) => boolean, Command])[] = [
  ['paragraph', () => true, (chain) => chain.setParagraph()],
  ...([2, 3, 4] as const).map(
    (level) =>
      [
        `heading${level}`,
        (editor: Editor) => editor.isActive('heading', { level }),
        (chain: ChainedCommands) => chain.setHeading({ level }),
      ] as const,
  ),
  ['codeBlock', (editor) => editor.isActive('codeBlock'), (chain) => chain.setCodeBlock()],
];

const IN_TABLE: readonly (readonly [Name, Command])[] = [
  ['addRow', (chain) => chain.addRowAfter()],
  ['addColumn', (chain) => chain.addColumnAfter()],
  ['removeRow', (chain) => chain.deleteRow()],
  ['removeColumn', (chain) => chain.deleteColumn()],
  ['removeTable', (chain) => chain.deleteTable()],
];

interface ToolbarProps {
  readonly editor: Editor;
  readonly onPick: (what: 'link' | 'picture') => void;
}

export function Toolbar({ editor, onPick }: ToolbarProps): ReactNode {
  const { t } = useTranslation();
  const run = (command: Command): void => void command(editor.chain().focus()).run();
  return (
    <div className="rich-editor__tools">
      <select
        className="control"
        aria-label={t('staff.fields.rich.style')}
        value={STYLES.findLastIndex(([, isActive]) => isActive(editor))}
        onChange={({ target }) => run(STYLES[Number(target.value)]?.[2] ?? ((chain) => chain))}
      >
        {STYLES.map(([name], index) => (
          <option key={name} value={index}>
            {t(`staff.fields.rich.${name}`)}
          </option>
        ))}
      </select>
      {TOGGLES.map(([name, Icon, command]) => (
        <IconButton
          key={name}
          label={t(`staff.fields.rich.${name}`)}
          aria-pressed={editor.isActive(name)}
          onClick={() => run(command)}
        >
          <Icon />
        </IconButton>
      ))}
      <IconButton label={t('staff.fields.rich.link')} onClick={() => onPick('link')}>
        <Link2 />
      </IconButton>
      <IconButton label={t('staff.fields.rich.picture')} onClick={() => onPick('picture')}>
        <Image />
      </IconButton>
      <IconButton
        label={t('staff.fields.rich.table')}
        disabled={editor.isActive('table')}
        onClick={() => run((chain) => chain.insertTable({ rows: 3, cols: 2 }))}
      >
        <Table />
      </IconButton>
    </div>
  );
}

export function TableTools({ editor }: Pick<ToolbarProps, 'editor'>): ReactNode {
  const { t } = useTranslation();
  return IN_TABLE.map(([name, command]) => (
    <Button key={name} small variant="quiet" onClick={() => command(editor.chain().focus()).run()}>
      {t(`staff.fields.rich.${name}`)}
    </Button>
  ));
}
