import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SEARCHED_SOURCES, type SearchedSource } from '~/domain/editorial/fields/editor-fields';
import { destinationOf, type Link } from '~/domain/sites/addresses/link';
import { Button } from '~/ui/kit/button';
import { Dialog } from '~/ui/kit/dialog';
import { TextField } from '~/ui/kit/fields';
import { FlashMessage } from '~/ui/kit/flash-message';
import { ChoiceSearch } from './choice-search';
import { Switch } from './switch';
import { linkFromTyped } from './typed-link';

const LINKS: Readonly<Record<SearchedSource, (value: string) => Link>> = {
  page: (pageId) => ({ kind: 'page', pageId }),
  product: (productSlug) => ({ kind: 'product', productSlug }),
  service: (serviceSlug) => ({ kind: 'service', serviceSlug }),
  file: (slug) => ({ kind: 'path', path: `/file/${encodeURIComponent(slug)}` }),
};

interface LinkDialogProps {
  readonly link?: Link;
  /** With the name of what it leads to. */
  readonly onPick: (link: Link, name: string) => void;
  readonly onClose: () => void;
}

export function LinkDialog({ link, onPick, onClose }: LinkDialogProps): ReactNode {
  const { t } = useTranslation();
  const isWritten = link?.kind === 'path' || link?.kind === 'external';
  const [tab, setTab] = useState<SearchedSource | 'address'>(isWritten ? 'address' : (link?.kind ?? 'page'));
  const [typed, setTyped] = useState({ address: isWritten ? destinationOf(link) : '', isWrong: false });

  function takeAddress(): void {
    const read = linkFromTyped(typed.address);
    if (read) onPick(read, typed.address.trim());
    else setTyped({ ...typed, isWrong: true });
  }

  return (
    <Dialog className="choice-dialog" title={t('staff.fields.linkTo')} onClose={onClose}>
      <div className="stack">
        <Switch
          label={t('staff.fields.linkTo')}
          value={tab}
          options={[...SEARCHED_SOURCES, 'address' as const].map((value) => ({
            value,
            label: t(`staff.fields.sources.${value}`),
          }))}
          onChange={setTab}
        />
        {tab === 'address' ? (
          <>
            <TextField
              name="address"
              dir="ltr"
              autoComplete="off"
              label={t('staff.fields.sources.address')}
              hint={t('staff.fields.addressHint')}
              value={typed.address}
              onChange={({ target }) => setTyped({ address: target.value, isWrong: false })}
              onKeyDown={(event) => {
                if (event.key !== 'Enter') return;
                event.preventDefault();
                takeAddress();
              }}
            />
            {typed.isWrong && <FlashMessage type="error">{t('staff.fields.complaints.link')}</FlashMessage>}
            <p>
              <Button small onClick={takeAddress}>
                {t('staff.fields.useAddress')}
              </Button>
            </p>
          </>
        ) : (
          <ChoiceSearch key={tab} source={tab} onPick={({ value, label }) => onPick(LINKS[tab](value), label)} />
        )}
      </div>
    </Dialog>
  );
}
