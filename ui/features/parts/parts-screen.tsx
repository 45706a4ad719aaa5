import { Check, Plus, ShoppingBasket } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { positionKey } from '~/domain/parts/assembly';
import { buttonClass, IconButton } from '~/ui/kit/button';
import { FilterForm } from '~/ui/kit/filter-form';
import type { FormFailure } from '~/ui/kit/form-state';
import { Link } from '~/ui/kit/link';
import { PageHeader } from '~/ui/kit/page-header';
import { EmptyState } from '~/ui/kit/status';
import { Tabs } from '~/ui/kit/tabs';
import { useHydrated } from '~/ui/kit/use-browser';
import { partsAddress } from './addresses';
import { BASKET_ID, BasketForm } from './basket-form';
import { DrawingView } from './drawing-view';
import { focusMarked, PartList } from './part-list';
import type { PartsData, ShownPart } from './parts.server';
import { useBasket, type Basket } from './use-basket';
import '~/ui/features/identity/portal/portal.css';

export function PartsScreen(page: PartsData & { readonly failure?: FormFailure }): ReactNode {
  const { t } = useTranslation();
  const { frame, portalPath, code, machineName, assemblies, chosen, text, repeated, sender, failure } = page;
  const basket = useBasket(sender?.userId ?? '', code, sender?.freshKey ?? '');
  const [navigate, isHydrated] = [useNavigate(), useHydrated()];

  const repeat = useEffectEvent((lines: NonNullable<typeof repeated>) => {
    basket.add(lines);
    void navigate(`${partsAddress(portalPath, code)}#${BASKET_ID}`, { replace: true });
  });
  useEffect(() => {
    if (repeated && isHydrated) repeat(repeated);
  }, [repeated, isHydrated]);

  const tabs = assemblies.map(({ id, name }) => ({
    label: name,
    to: partsAddress(portalPath, code, { assembly: id }),
    isCurrent: id === chosen?.id,
  }));
  return (
    <div className="container page">
      <PageHeader compact overline={machineName} title={frame.title} />
      <div className="stack">
        <FilterForm label={t('parts.search')} values={{ text }} />
        <Tabs label={t('parts.assemblies')} tabs={tabs} />
        <Assembly key={`${chosen?.id} ${page.position}`} page={page} basket={sender && basket} />
        {basket.lines.length > 0 && (
          <a className={buttonClass({ small: true }, 'basket-link no-print')} href={`#${BASKET_ID}`}>
            <ShoppingBasket size={18} />
            <span role="status">{`${t('parts.basket')} (${basket.lines.length})`}</span>
          </a>
        )}
        {sender && <BasketForm basket={basket} failure={failure} />}
      </div>
    </div>
  );
}

function Assembly({ page, basket }: { readonly page: PartsData; readonly basket?: Basket }): ReactNode {
  const { t } = useTranslation();
  const { portalPath, code, chosen, parts } = page;
  const [marked, setMarked] = useState(page.position);
  const list = useRef<HTMLUListElement>(null);
  if (parts.length === 0) return <EmptyState title={t('parts.none')} />;

  function markRow(position: string): void {
    flushSync(() => setMarked(position));
    focusMarked(list.current);
  }

  function adder({ articleNumber, name, quantity }: ShownPart): ReactNode {
    const isIn = basket?.lines.some((line) => line.articleNumber === articleNumber);
    const add = (): void =>
      basket?.add(basket.isFull ? [] : [{ articleNumber, name, quantity: String(Math.ceil(quantity)) }]);
    return (
      basket && (
        <IconButton
          className="needs-script no-print"
          label={t('parts.add', { name })}
          aria-disabled={isIn || basket.isFull}
          onClick={add}
        >
          {isIn ? <Check size={20} /> : <Plus size={20} />}
        </IconButton>
      )
    );
  }

  const placeOf = ({ assembly, position }: ShownPart): ReactNode =>
    assembly && (
      <Link to={partsAddress(portalPath, code, { assembly: assembly.id, position: positionKey(position) })}>
        {assembly.name}
      </Link>
    );

  return (
    <div className="assembly">
      {chosen?.drawing && (
        <DrawingView
          name={chosen.name}
          address={`${partsAddress(portalPath, code)}/${chosen.id}`}
          drawing={chosen.drawing}
          marked={marked}
          nameAt={(position) => parts.find((part) => positionKey(part.position) === position)?.name ?? ''}
          onMark={markRow}
        />
      )}
      <PartList
        ref={list}
        parts={parts}
        marked={marked}
        onMark={chosen?.drawing && setMarked}
        noteOn={chosen ? undefined : placeOf}
        actionOn={adder}
      />
    </div>
  );
}
