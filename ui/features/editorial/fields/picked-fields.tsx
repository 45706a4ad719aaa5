import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { textOf, valuesOf } from '~/domain/editorial/fields/editor-fields';
import type { Image } from '~/domain/media/image';
import { fileNameOf, imageOf } from '~/domain/media/media-items';
import type { Link } from '~/domain/sites/addresses/link';
import { Button, IconButton } from '~/ui/kit/button';
import { Dialog } from '~/ui/kit/dialog';
import { CheckboxField, TextField } from '~/ui/kit/fields';
import { Thumbnail } from '~/ui/staff/media/media-grid';
import { MediaPicker } from '~/ui/staff/media/media-picker';
import { FocusPicker } from '../media/focus-picker';
import { ChoiceSearch } from './choice-search';
import { useFormSetting, type FieldProps } from './form-setting';
import { Grouped, Labelled, SourceText } from './frames';
import { LinkDialog } from './link-dialog';
import { useWords } from './use-words';

interface PickedProps extends Pick<FieldProps, 'field' | 'label' | 'onChange'> {
  /** Of what is picked, if anything is. */
  readonly words: ReactNode;
  readonly chooseLabel: string;
  readonly dialog: (close: () => void) => ReactNode;
}

function Picked({ field, label, onChange, words, chooseLabel, dialog }: PickedProps): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="picked" data-empty={words ? undefined : ''}>
      {words && <span className="picked__name">{words}</span>}
      <Button small variant="secondary" onClick={() => setOpen(true)}>
        {words ? t('staff.fields.change') : chooseLabel}
      </Button>
      {words && field.isOptional && (
        <IconButton label={t('staff.frame.remove', { name: label })} onClick={() => onChange(undefined)}>
          <X />
        </IconButton>
      )}
      {isOpen && dialog(() => setOpen(false))}
    </div>
  );
}

interface DetailTextProps {
  readonly label: string;
  readonly value: string;
  readonly source: unknown;
  readonly placeholder?: string;
  readonly onChange: (text: string) => void;
}

function DetailText({ label, source, onChange, ...input }: DetailTextProps): ReactNode {
  return (
    <Labelled field={{ kind: 'line' }} name="" path="" label={label}>
      {(control) => (
        <>
          <SourceText text={textOf(source)} />
          <input
            {...control}
            {...input}
            className="control"
            autoComplete="off"
            onChange={({ target }) => onChange(target.value)}
          />
        </>
      )}
    </Labelled>
  );
}

export function PickInput(props: FieldProps<'pick' | 'file'>): ReactNode {
  const { t } = useTranslation();
  const source = props.field.kind === 'pick' ? props.field.source : 'file';
  const title = t(`staff.fields.choose.${source}`);
  return (
    <Grouped {...props}>
      <Picked
        {...props}
        words={useWords().of(props.field, props.value)}
        chooseLabel={title}
        dialog={(close) => (
          <Dialog className="choice-dialog" title={title} onClose={close}>
            <div className="stack">
              <ChoiceSearch
                source={source}
                onPick={({ value }) => {
                  close();
                  props.onChange(value);
                }}
              />
            </div>
          </Dialog>
        )}
      />
    </Grouped>
  );
}

export function LinkInput(props: FieldProps<'link'>): ReactNode {
  const { t } = useTranslation();
  const [words, { onChange }] = [useWords(), props];
  const link = (props.value ?? undefined) as Link | undefined;
  const hasName = link?.kind !== 'path' && link?.kind !== 'external';

  function take(picked: Link, name: string): void {
    const lacksName = picked.kind === 'path' || picked.kind === 'external';
    onChange({ ...picked, text: link?.text ?? (lacksName && props.name !== 'target' ? name : undefined) });
  }

  return (
    <Grouped {...props}>
      <Picked
        {...props}
        words={link && words.destination(link)}
        chooseLabel={t('staff.fields.choose.link')}
        dialog={(close) => (
          <LinkDialog
            link={link}
            onClose={close}
            onPick={(picked, name) => {
              close();
              take(picked, name);
            }}
          />
        )}
      />
      {link && props.name !== 'target' && (
        <div className="fields__detail">
          <DetailText
            label={t('staff.fields.linkText')}
            source={valuesOf(props.source)['text']}
            placeholder={hasName ? words.destination(link) : undefined}
            value={link.text ?? ''}
            onChange={(text) => onChange({ ...link, text: text || undefined })}
          />
          {link.kind === 'page' && (
            <details className="fields__more">
              <summary>{t('staff.fields.more')}</summary>
              <TextField
                name="pageParameters"
                dir="ltr"
                optional
                label={t('staff.fields.parameters')}
                placeholder="#dividend"
                value={link.pageParameters ?? ''}
                onChange={({ target }) => onChange({ ...link, pageParameters: target.value || undefined })}
              />
              <CheckboxField
                name="newTab"
                label={t('staff.fields.newTab')}
                checked={link.openInNewTab === true}
                onChange={({ target }) => onChange({ ...link, openInNewTab: target.checked || undefined })}
              />
            </details>
          )}
        </div>
      )}
    </Grouped>
  );
}

export function PictureInput(props: FieldProps<'picture'>): ReactNode {
  const { t } = useTranslation();
  const { language } = useFormSetting();
  const image = (props.value ?? undefined) as Image | undefined;
  return (
    <Grouped {...props}>
      <Picked
        {...props}
        words={
          image && (
            <>
              <Thumbnail image={image} /> {fileNameOf(image.url)}
            </>
          )
        }
        chooseLabel={t('staff.media.choose.picture')}
        dialog={(close) => (
          <MediaPicker
            kind="picture"
            onClose={close}
            onPick={(item) => {
              close();
              props.onChange(imageOf(item, language));
            }}
          />
        )}
      />
      {image && (
        <div className="fields__detail">
          <DetailText
            label={t('staff.media.alt')}
            source={valuesOf(props.source)['alt']}
            value={image.alt}
            onChange={(alt) => props.onChange({ ...image, alt })}
          />
          <details className="fields__more">
            <summary>{t('staff.fields.more')}</summary>
            <FocusPicker image={image} focus={image.focus} onChange={(focus) => props.onChange({ ...image, focus })} />
            <TextField
              key={image.url}
              name="elsewhere"
              type="url"
              dir="ltr"
              optional
              label={t('staff.fields.pictureAddress')}
              placeholder="https://"
              defaultValue={image.url.startsWith('/') ? '' : image.url}
              onBlur={({ target: { value } }) =>
                value !== '' && value !== image.url && props.onChange({ url: value.trim(), alt: image.alt })
              }
            />
          </details>
        </div>
      )}
    </Grouped>
  );
}

/** A document is always the library's. A video may also be an address elsewhere. */
export function MediumInput(props: FieldProps<'video' | 'document'>): ReactNode {
  const { t } = useTranslation();
  const [{ field, onChange }, url] = [props, textOf(props.value)];
  const isOurs = url.startsWith('/media/');
  const picked = (
    <Picked
      {...props}
      field={{ ...field, isOptional: field.kind === 'video' }}
      words={isOurs && fileNameOf(url)}
      chooseLabel={t(`staff.media.choose.${field.kind}`)}
      dialog={(close) => (
        <MediaPicker
          kind={field.kind}
          onClose={close}
          onPick={(item) => {
            close();
            onChange(item.url);
          }}
        />
      )}
    />
  );
  if (isOurs || field.kind === 'document') return <Grouped {...props}>{picked}</Grouped>;
  return (
    <Labelled {...props}>
      {(control) => (
        <>
          <input
            {...control}
            dir="ltr"
            className="control"
            placeholder="https://"
            value={url}
            onChange={({ target }) => onChange(target.value)}
          />
          {picked}
        </>
      )}
    </Labelled>
  );
}
