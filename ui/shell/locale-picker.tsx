import { Globe, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useShell } from '~/ui/frame/document-data';
import type { CountryChoice } from '~/ui/frame/shell-data';
import { IconButton } from '../kit/button';
import { classNames } from '../kit/class-names';
import { useLocaleAddress } from './use-locale-address';
import './locale-picker.css';

const PICKER_ID = 'locale-picker';

function hasChoice(countries: readonly CountryChoice[]): boolean {
  return countries.flatMap(({ locales }) => locales).length > 1;
}

export function LocalePickerButton({
  long,
  className,
}: {
  readonly long?: boolean;
  readonly className?: string;
}): ReactNode {
  const { t } = useTranslation();
  const { countries, urlCode } = useShell();
  const country = countries.find(({ locales }) => locales.some((locale) => locale.urlCode === urlCode));
  const current = country?.locales.find((locale) => locale.urlCode === urlCode);
  if (!hasChoice(countries)) return null;

  return (
    <button type="button" className={classNames('locale-button', className)} popoverTarget={PICKER_ID}>
      <Globe size={20} />
      <span className="visually-hidden">{t('picker.title')}: </span>
      {long ? `${country?.name} · ${current?.name}` : urlCode.toUpperCase()}
    </button>
  );
}

/** A popover of plain links, so that it works without JavaScript. */
export function LocalePicker(): ReactNode {
  const { t } = useTranslation();
  const { countries, urlCode } = useShell();
  const addressIn = useLocaleAddress();
  if (!hasChoice(countries)) return null;

  return (
    <div
      id={PICKER_ID}
      className="locale-picker"
      popover="auto"
      role="dialog"
      aria-label={t('picker.title')}
      data-theme="Default"
    >
      <div className="locale-picker__head">
        <strong>{t('picker.title')}</strong>
        <IconButton label={t('common.close')} popoverTarget={PICKER_ID} popoverTargetAction="hide">
          <X />
        </IconButton>
      </div>
      <dl>
        {countries.map(({ countryCode, name, locales }) => (
          <div key={countryCode}>
            <dt>{name}</dt>
            <dd>
              {locales.map((locale) => (
                <a
                  key={locale.urlCode}
                  href={addressIn(locale)}
                  lang={locale.language}
                  aria-current={locale.urlCode === urlCode || undefined}
                  data-locale={locale.urlCode}
                >
                  {locale.name}
                </a>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
