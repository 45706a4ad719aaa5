import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { mayChangeEverywhere, reaches } from '~/domain/access/actor';
import type { MediaDetails } from '~/domain/editorial/media/media-keeping';
import type { MediaDescription, MediaItem } from '~/domain/media/media-items';
import { directionOf, languagesOf, type Localized } from '~/domain/shared/language';
import { Button } from '~/ui/kit/button';
import { Dialog } from '~/ui/kit/dialog';
import { TextField } from '~/ui/kit/fields';
import { FlashMessage } from '~/ui/kit/flash-message';
import { Link } from '~/ui/kit/link';
import { Spinner } from '~/ui/kit/status';
import { useFormat } from '~/ui/kit/use-format';
import { MediaPicker } from '~/ui/staff/media/media-picker';
import { useActor } from '~/ui/staff/use-actor';
import { useAnswer } from '~/ui/staff/use-answer';
import { useAddresses } from '../addresses';
import { TaskDialog } from '../api/task-dialog';
import { RefusalNote, useAttempt, useCall, type AnswerTo } from '../api/use-call';
import { UsesList } from '../uses-list';
import { FocusPicker } from './focus-picker';
import './medium.css';

interface MediumDialogProps {
  readonly item: MediaItem;
  readonly languageNames: Localized<string>;
  readonly onClose: () => void;
  readonly onDone: (notice: string) => void;
}

export function MediumDialog({
  item: { url, fileName, image },
  languageNames,
  onClose,
  onDone,
}: MediumDialogProps): ReactNode {
  const { t } = useTranslation();
  const [call, actor, { attempt, isBusy, note }] = [useCall(), useActor(), useAttempt()];
  const [timesSpared, setTimesSpared] = useState(0);
  const answer = useAnswer(`${url} ${timesSpared}`, () => call('medium', { url }));
  const [typed, setTyped] = useState<MediaDescription>();
  const details = answer?.ok ? answer.value : undefined;
  const { alt = {}, focus } = typed ?? details?.item ?? {};

  function onSpared(): void {
    // Typing that began on the older description must not be saved over the newer one.
    setTyped(undefined);
    setTimesSpared(timesSpared + 1);
  }

  const footer = image && details && (
    <Button
      busy={isBusy}
      onClick={() =>
        attempt(call('describeMedium', { url, alt, focus, seen: details.version }), () =>
          onDone(t('staff.media.saved')),
        )
      }
    >
      {t('staff.frame.save')}
    </Button>
  );

  return (
    <Dialog variant={image ? 'wide' : 'modal'} title={fileName} {...{ onClose, footer }}>
      {!answer && <Spinner />}
      {answer?.ok === false && <RefusalNote refusal={answer.error} />}
      {note}
      {details && (
        <div className="medium">
          <div className="stack">
            {image && <FocusPicker {...{ image, focus }} onChange={(point) => setTyped({ alt, focus: point })} />}
            <Whereabouts {...{ details, onDone, onSpared }} />
          </div>
          {image && (
            <fieldset className="field medium__alts">
              <legend className="field__label">{t('staff.media.alt')}</legend>
              <p className="field__hint">{t('staff.media.altHint')}</p>
              {languagesOf(languageNames).map((language) => (
                <TextField
                  key={language}
                  name={language}
                  lang={language}
                  dir={directionOf(language)}
                  label={languageNames[language]}
                  readOnly={!reaches({ ...actor, siteIds: [] }, '', [language])}
                  value={alt[language] ?? ''}
                  onChange={({ target }) => setTyped({ focus, alt: { ...alt, [language]: target.value } })}
                />
              ))}
            </fieldset>
          )}
        </div>
      )}
    </Dialog>
  );
}

interface WhereaboutsProps extends Pick<MediumDialogProps, 'onDone'> {
  readonly details: MediaDetails;
  /** A removal was refused, as the file has changed. */
  readonly onSpared: () => void;
}

function Whereabouts({ details, onDone, onSpared }: WhereaboutsProps): ReactNode {
  const { t } = useTranslation();
  const [call, format, addresses, { attempt, note }] = [useCall(), useFormat(), useAddresses(), useAttempt()];
  const [replacement, setReplacement] = useState<MediaItem | 'picking'>();
  const { item, pages, products, records, downloads, audience, isUsed } = details;
  const { url, kind, addedBy, addedAt } = item;
  const mayChange = mayChangeEverywhere(useActor());
  const [isSpared, setIsSpared] = useState(false);

  async function remove(): Promise<AnswerTo<'removeMedium'>> {
    const outcome = await call('removeMedium', { url, seen: details.version });
    const isStale = !outcome.ok && outcome.error === 'conflict';
    setIsSpared(isStale);
    if (isStale) onSpared();
    return outcome;
  }

  return (
    <div className="medium__facts">
      <p>
        <a href={url} target="_blank" rel="noreferrer">
          {t('staff.media.open')}
        </a>{' '}
        {addedAt && (
          <span className="muted">{t('staff.media.added', { name: addedBy, date: format.date(addedAt) })}</span>
        )}
      </p>
      <h3>{t('staff.media.audience')}</h3>
      <p>{t(`staff.media.audiences.${audience}`)}</p>
      {mayChange &&
        downloads.map(({ slug, name }) => (
          <Link key={slug} to={addresses.record('file', slug)}>
            {t('staff.media.access', { name })}
          </Link>
        ))}
      <h3>{t('staff.media.uses')}</h3>
      <UsesList {...{ pages, products, records }} empty={t('staff.media.unused')} />
      {mayChange && (
        <div className="stack">
          <p>
            <Button
              small
              variant={isUsed ? 'secondary' : 'danger'}
              onClick={() =>
                isUsed ? setReplacement('picking') : attempt(remove(), () => onDone(t('staff.media.removed')))
              }
            >
              {t(isUsed ? 'staff.media.replace' : 'staff.media.remove')}
            </Button>
          </p>
          {isSpared ? <FlashMessage type="error">{t('staff.media.spared')}</FlashMessage> : note}
        </div>
      )}
      {replacement === 'picking' && (
        <MediaPicker kind={kind} onPick={setReplacement} onClose={() => setReplacement(undefined)} />
      )}
      {typeof replacement === 'object' && (
        <TaskDialog
          title={t('staff.media.replace')}
          submitLabel={t('staff.media.replace')}
          run={() => call('replaceMedium', { url, newUrl: replacement.url })}
          onDone={() => onDone(t('staff.media.replaced'))}
          onClose={() => setReplacement(undefined)}
        >
          <p>{t('staff.media.replaceWith', { name: replacement.fileName })}</p>
        </TaskDialog>
      )}
    </div>
  );
}
