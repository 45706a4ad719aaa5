import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { removeFromBasket, type BasketEntry } from '~/domain/catalogue/basket';
import { columnsOf, type Column } from '~/domain/catalogue/comparison';
import { Button, IconButton } from '~/ui/kit/button';
import { Dialog } from '~/ui/kit/dialog';
import { Link } from '~/ui/kit/link';
import { Picture } from '~/ui/kit/picture';
import { NothingToCompare, WhenLoaded } from './comparison-states';
import { PLACEHOLDER } from './placeholder';
import { useBasket } from './use-basket';
import type { ComparedProducts } from './use-compared-products';
import './basket-panel.css';

interface BasketPanelProps {
  readonly shown: readonly BasketEntry[];
  readonly loaded: ComparedProducts;
  readonly onCompare: (keys: readonly string[]) => void;
  readonly onClose: () => void;
}

const keysOf = (entries: readonly BasketEntry[]): string[] => entries.map(({ key }) => key);

export function BasketPanel({ shown, loaded, onCompare, onClose }: BasketPanelProps): ReactNode {
  const { t } = useTranslation();
  const { basket, update } = useBasket();
  const columns = columnsOf(shown, loaded.products ?? []);
  const groups = basket.classifications
    .map(({ slug, products }) => ({ slug, columns: columns.filter(({ pick }) => keysOf(products).includes(pick.key)) }))
    .filter((group) => group.columns.length > 0);
  // A product may only be missing in this country, so it stays until the visitor removes it.
  const gone = loaded.status === 'success' ? shown.filter((entry) => !columns.some(({ pick }) => pick === entry)) : [];
  const remove = (keys: readonly string[]): void => update((current) => removeFromBasket(current, keys));

  const footer = shown.length > 0 && (
    <>
      <Button disabled={columns.length === 0} onClick={() => onCompare(keysOf(shown))}>
        {t('comparison.open')}
      </Button>
      <Button variant="quiet" className="basket-panel__clear" onClick={() => update(() => ({ classifications: [] }))}>
        {t('comparison.clear')}
      </Button>
    </>
  );

  return (
    <Dialog title={t('comparison.basket')} variant="panel" footer={footer} onClose={onClose}>
      {shown.length === 0 ? (
        <NothingToCompare />
      ) : (
        <WhenLoaded loaded={loaded}>
          <div className="stack">
            {groups.map((group) => (
              <Group
                key={group.slug}
                columns={group.columns}
                onRemove={remove}
                onCompare={groups.length > 1 ? onCompare : undefined}
              />
            ))}
            {gone.length > 0 && (
              <section>
                <h3 className="basket-panel__heading">{t('comparison.gone')}</h3>
                <ul className="basket-panel__list">
                  {gone.map(({ key, slug }) => (
                    <li key={key}>
                      <span className="muted">{slug}</span>
                      <RemoveButton name={slug} onClick={() => remove([key])} />
                    </li>
                  ))}
                </ul>
              </section>
            )}
          </div>
        </WhenLoaded>
      )}
    </Dialog>
  );
}

interface GroupProps {
  readonly columns: readonly Column<BasketEntry>[];
  readonly onRemove: (keys: readonly string[]) => void;
  readonly onCompare?: (keys: readonly string[]) => void;
}

function Group({ columns, onRemove, onCompare }: GroupProps): ReactNode {
  const { t } = useTranslation();
  const name = columns[0]?.product.classification.name ?? t('catalogue.product.title');
  return (
    <section>
      <div className="basket-panel__heading">
        <h3>{name}</h3>
        {onCompare && (
          <Button variant="secondary" small onClick={() => onCompare(columns.map(({ pick }) => pick.key))}>
            {t('comparison.compare')}
            <span className="visually-hidden"> {name}</span>
          </Button>
        )}
      </div>
      <ul className="basket-panel__list">
        {columns.map(({ pick, product, chosen }) => (
          <li key={pick.key}>
            <Picture image={{ ...(product.image ?? PLACEHOLDER), alt: '' }} preset="lightboxThumb" />
            <span>
              <Link to={product.to}>{product.name}</Link>
              <small className="muted">{chosen.variantName}</small>
            </span>
            <RemoveButton name={product.name} onClick={() => onRemove([pick.key])} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function RemoveButton({ name, onClick }: { readonly name: string; readonly onClick: () => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <IconButton label={t('comparison.remove', { name })} onClick={onClick}>
      <X />
    </IconButton>
  );
}
