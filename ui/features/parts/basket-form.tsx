import { Send, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form, useNavigation } from 'react-router';
import { MOST_LINES, MOST_PIECES } from '~/domain/parts/basket';
import { Button, IconButton } from '~/ui/kit/button';
import { TextArea } from '~/ui/kit/fields';
import { FormFields } from '~/ui/kit/form';
import type { FormFailure } from '~/ui/kit/form-state';
import type { Basket } from './use-basket';

export const BASKET_ID = 'basket';

export function BasketForm({
  basket,
  failure,
}: {
  readonly basket: Basket;
  readonly failure?: FormFailure;
}): ReactNode {
  const { t } = useTranslation();
  const isSending = useNavigation().formMethod === 'POST';
  const { key, lines, remark } = basket;
  const sent = lines.map(({ articleNumber, quantity }) => ({ articleNumber, quantity: Number(quantity) }));
  return (
    <section id={BASKET_ID} className="basket box stack needs-script">
      <h2 className="portal-heading">{t('parts.basket')}</h2>
      {lines.length === 0 ? (
        <p className="muted">{t('parts.empty')}</p>
      ) : (
        <Form method="post" noValidate preventScrollReset>
          <input type="hidden" name="key" value={key} />
          <input type="hidden" name="lines" value={JSON.stringify(sent)} />
          <FormFields failure={failure}>
            <ul className="basket__lines">
              {lines.map((line) => (
                <li key={line.articleNumber}>
                  <input
                    className="control"
                    type="number"
                    min={1}
                    max={MOST_PIECES}
                    aria-label={`${t('parts.quantity')}: ${line.name}`}
                    value={line.quantity}
                    onChange={({ target }) =>
                      basket.change({
                        lines: lines.map((one) => (one === line ? { ...one, quantity: target.value } : one)),
                      })
                    }
                  />
                  <span>
                    {line.name || t('parts.gone')}
                    <small>{line.articleNumber}</small>
                  </span>
                  <IconButton
                    label={t('parts.remove', { name: line.name || line.articleNumber })}
                    onClick={() => basket.change({ lines: lines.filter((one) => one !== line) })}
                  >
                    <X size={18} />
                  </IconButton>
                </li>
              ))}
            </ul>
            {basket.isFull && <p className="small muted">{t('parts.full', { most: MOST_LINES })}</p>}
            <TextArea
              name="remark"
              rows={3}
              label={t('tickets.fields.comment')}
              value={remark}
              onChange={({ target }) => basket.change({ remark: target.value })}
              optional
            />
            <Button type="submit" busy={isSending}>
              <Send size={18} />
              {t('parts.send')}
            </Button>
          </FormFields>
        </Form>
      )}
    </section>
  );
}
