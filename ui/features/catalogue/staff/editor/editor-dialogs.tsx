import type { ReactNode, SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { ItemRecord } from '~/domain/catalogue/import/records';
import type { ProductClash, ShownProductVersion } from '~/domain/catalogue/office/product-editing';
import type { ProductPage } from '~/domain/catalogue/product-page';
import { Button } from '~/ui/kit/button';
import { Dialog } from '~/ui/kit/dialog';
import { EmptyState } from '~/ui/kit/status';
import { useFormat } from '~/ui/kit/use-format';
import { CellChanges } from '~/ui/staff/cell-changes';
import { Aside } from '~/ui/staff/office-section';
import { ProductScreen } from '../../product-screen';

interface VersionsDialogProps {
  readonly versions: readonly ShownProductVersion[];
  readonly onRestore: (item: ItemRecord) => void;
  readonly onClose: () => void;
}

export function ProductVersionsDialog({ versions, onRestore, onClose }: VersionsDialogProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <Dialog variant="wide" title={t('staff.products.versions')} onClose={onClose}>
      {versions.length === 0 && <EmptyState title={t('staff.products.noVersions')} />}
      <ul className="office-records">
        {versions.map(({ number, at, author, item, changes }) => (
          <li key={number}>
            <div className="stack product-office__choice">
              <div>
                <strong>{author ?? t('staff.products.asImported')}</strong>
                <Aside>{author && format.dateTime(at)}</Aside>
              </div>
              <div>
                <Button small variant="secondary" onClick={() => onRestore(item)}>
                  {t('staff.products.restore')}
                </Button>
              </div>
            </div>
            <CellChanges cells={changes} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

interface ClashDialogProps {
  readonly clash: ProductClash;
  readonly onChoose: (item: ItemRecord) => void;
  readonly onClose: () => void;
}

export function ProductClashDialog({
  clash: { by, mine, theirs, cells },
  onChoose,
  onClose,
}: ClashDialogProps): ReactNode {
  const { t } = useTranslation();
  const footer = (
    <>
      <Button onClick={() => onChoose(mine)}>{t('staff.products.keepMine')}</Button>
      <Button variant="secondary" onClick={() => onChoose(theirs)}>
        {t('staff.products.keepTheirs')}
      </Button>
    </>
  );
  return (
    <Dialog
      variant="wide"
      title={by ? t('staff.products.clashWith', { name: by }) : t('staff.products.clashWithImport')}
      {...{ onClose, footer }}
    >
      <div className="stack">
        <p>{t('staff.products.clashHint')}</p>
        <CellChanges cells={cells} />
      </div>
    </Dialog>
  );
}

export function ProductPreviewDialog({
  page,
  onClose,
}: {
  readonly page: ProductPage;
  readonly onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  // Its links and buttons act on the public site, and would take the unsaved changes away.
  const hold = (event: SyntheticEvent): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  return (
    <Dialog variant="full" title={t('staff.products.preview')} onClose={onClose}>
      <div className="product-office__preview" onClickCapture={hold}>
        <ProductScreen page={page} stories={[]} />
      </div>
    </Dialog>
  );
}
