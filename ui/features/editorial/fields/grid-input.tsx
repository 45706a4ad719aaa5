import { ArrowLeft, ArrowUp, Plus, X } from 'lucide-react';
import type { ClipboardEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { itemsOf, textOf, valuesOf, type Values } from '~/domain/editorial/fields/editor-fields';
import { Button, IconButton } from '~/ui/kit/button';
import { useFormSetting } from './form-setting';
import { Notes, SourceText } from './frames';
import { moved } from './item-card';

interface GridInputProps {
  readonly values: Values;
  readonly source?: unknown;
  readonly path: string;
  readonly onChange: (values: Values) => void;
}

type Grid = readonly (readonly string[])[];

const gridOf = ({ head, rows }: Values): Grid => [head, ...itemsOf(rows)].map((row) => itemsOf(row).map(textOf));

/** A spreadsheet also copies a table, in which a cell's own line breaks and quotes are beyond doubt. */
function cellsIn(clipboard: DataTransfer): Grid {
  const table = new DOMParser().parseFromString(clipboard.getData('text/html'), 'text/html').querySelector('table');
  if (!table)
    return clipboard
      .getData('text/plain')
      .replace(/\r?\n$/, '')
      .split(/\r?\n/)
      .map((line) => line.split('\t'));
  for (const lineBreak of table.querySelectorAll('br')) lineBreak.replaceWith(' ');
  return [...table.rows].map((row) =>
    [...row.cells].flatMap((cell) => [
      cell.textContent.replaceAll(/\s+/g, ' ').trim(),
      ...Array.from({ length: cell.colSpan - 1 }, () => ''),
    ]),
  );
}

/** A table's head and rows. Cells that are copied in a spreadsheet spread from where they are pasted. */
export function GridInput({ values, source, path, onChange }: GridInputProps): ReactNode {
  const { t } = useTranslation();
  const { language } = useFormSetting();
  const written = gridOf(values);
  const width = Math.max(...written.map((row) => row.length)) || 2;
  const sized = (height: number, columns: number): Grid =>
    Array.from({ length: height }, (_row, y) => Array.from({ length: columns }, (_cell, x) => written[y]?.[x] ?? ''));
  const grid = sized(Math.max(written.length, 2), width);

  function write([head = [], ...rows]: Grid): void {
    onChange({ ...values, rows, head: head.some(Boolean) ? head : [] });
  }

  function put(cells: Grid, top: number, left: number): void {
    const room = sized(
      Math.max(grid.length, top + cells.length),
      Math.max(width, ...cells.map((row) => left + row.length)),
    );
    write(room.map((row, y) => row.map((cell, x) => cells[y - top]?.[x - left] ?? cell)));
  }

  function paste(event: ClipboardEvent, y: number, x: number): void {
    const cells = cellsIn(event.clipboardData);
    if (cells.flat().length < 2) return;
    event.preventDefault();
    put(cells, y, x);
  }

  return (
    <fieldset className="field fields__group">
      <legend className="field__label">{t('staff.fields.grid.title')}</legend>
      <SourceText
        text={gridOf(valuesOf(source))
          .map((row) => row.join(' · '))
          .join('\n')}
      />
      <div className="fields__grid" style={{ gridTemplateColumns: `repeat(${width}, minmax(7rem, 1fr)) auto` }}>
        {grid[0]?.map((_cell, x) => (
          <div key={x}>
            <IconButton
              label={t('staff.fields.grid.moveColumn', { number: x + 1 })}
              disabled={x === 0}
              onClick={() => write(grid.map((row) => moved(row, x, x - 1)))}
            >
              <ArrowLeft />
            </IconButton>
            <IconButton
              label={t('staff.fields.grid.removeColumn', { number: x + 1 })}
              disabled={width === 1}
              onClick={() => write(grid.map((row) => row.toSpliced(x, 1)))}
            >
              <X />
            </IconButton>
          </div>
        ))}
        <span />
        {grid.map((row, y) => [
          row.map((cell, x) => (
            <input
              key={x}
              className="control"
              lang={language}
              dir="auto"
              data-head={y === 0 || undefined}
              aria-label={t(y === 0 ? 'staff.fields.grid.head' : 'staff.fields.grid.cell', { row: y, column: x + 1 })}
              value={cell}
              onChange={({ target }) => put([[target.value]], y, x)}
              onPaste={(event) => paste(event, y, x)}
            />
          )),
          <div key="tools">
            {y > 0 && (
              <>
                <IconButton
                  label={t('staff.fields.grid.moveRow', { number: y })}
                  disabled={y === 1}
                  onClick={() => write(moved(grid, y, y - 1))}
                >
                  <ArrowUp />
                </IconButton>
                <IconButton
                  label={t('staff.fields.grid.removeRow', { number: y })}
                  onClick={() => write(grid.toSpliced(y, 1))}
                >
                  <X />
                </IconButton>
              </>
            )}
          </div>,
        ])}
      </div>
      <p className="cluster">
        <Button small variant="quiet" onClick={() => write(sized(grid.length + 1, width))}>
          <Plus /> {t('staff.fields.grid.addRow')}
        </Button>
        <Button small variant="quiet" onClick={() => write(sized(grid.length, width + 1))}>
          <Plus /> {t('staff.fields.grid.addColumn')}
        </Button>
      </p>
      <Notes name="rows" path={`${path}.rows`} />
    </fieldset>
  );
}
