import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { textOf, valuesOf } from '~/domain/editorial/fields/editor-fields';
import type { Image } from '~/domain/media/image';
import { fileNameOf, imageOf } from '~/domain/media/media-items';
import { TextField } from '~/ui/kit/fields';
import { Thumbnail } from '~/ui/staff/media/media-grid';
import { MediaPicker } from '~/ui/staff/media/media-picker';
import { FocusPicker } from '../media/focus-picker';
import { useFormSetting, type FieldProps } from './form-setting';
import { Grouped, Labelled } from './frames';
import { DetailText, Picked } from './picked';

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
