import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DocumentRecord } from '~/domain/catalogue/import/records';
import { fileNameOf, type MediaItem } from '~/domain/media/media-items';
import { IconButton } from '~/ui/kit/button';
import { TextField } from '~/ui/kit/fields';
import { OfficeSection } from '~/ui/staff/office-section';
import { patched, type SectionProps } from './editing';
import { imageRecordOf, ListTools, PickButton, Thumbnail, TranslatedField } from './editor-fields';

export function PicturesSection({ item: { images, video }, change }: SectionProps): ReactNode {
  const { t } = useTranslation();
  const add = (
    <PickButton
      kind="picture"
      label={t('staff.products.addPicture')}
      onPick={(picked) =>
        change({ images: [...images.filter(({ url }) => url !== picked.url), imageRecordOf(picked)] })
      }
    />
  );
  return (
    <OfficeSection title={t('staff.products.pictures')} actions={add}>
      <ul className="product-office__pictures">
        {images.map((image, at) => (
          <li key={image.url}>
            <Thumbnail image={image} />
            <ListTools
              name={fileNameOf(image.url)}
              list={images}
              at={at}
              onChange={(list) => change({ images: list })}
            />
          </li>
        ))}
      </ul>
      <div className="product-office__line">
        {video?.url.startsWith('/media/') ? (
          <div className="cluster">
            <span className="office-text small">{video.fileName}</span>
            <IconButton
              label={t('staff.frame.remove', { name: video.fileName })}
              onClick={() => change({ video: undefined })}
            >
              <Trash2 size={16} />
            </IconButton>
          </div>
        ) : (
          <TextField
            name="media"
            optional
            label={t('staff.products.video')}
            value={video?.url ?? ''}
            onChange={({ target: { value } }) =>
              change({ video: value.trim() ? { url: value.trim(), fileName: '' } : undefined })
            }
          />
        )}
        <PickButton
          kind="video"
          label={t('staff.products.pickVideo')}
          onPick={({ url, fileName }) => change({ video: { url, fileName } })}
        />
      </div>
    </OfficeSection>
  );
}

export function DocumentsSection({ item: { documents }, language, change }: SectionProps): ReactNode {
  const { t } = useTranslation();
  const add = ({ url, fileName }: MediaItem): void =>
    change({
      documents: [
        ...documents,
        { name: { [language]: fileName.replace(/\.\w+$/, '') }, file: { url, fileName }, language },
      ],
    });
  return (
    <OfficeSection
      title={t('staff.products.downloads')}
      actions={<PickButton kind="document" label={t('staff.products.addDownload')} onPick={add} />}
    >
      {documents.map((document, at) => {
        const name = document.file?.fileName ?? '';
        const patch = (part: Partial<DocumentRecord>): void => change({ documents: patched(documents, at, part) });
        return (
          <div key={at} className="product-office__part stack" role="group" aria-label={name}>
            <div className="product-office__head">
              <span className="office-text small">{name}</span>
              <ListTools name={name} list={documents} at={at} onChange={(list) => change({ documents: list })} />
            </div>
            <div className="product-office__line">
              <TranslatedField
                path={`documents.${at}.name`}
                label={t('staff.products.fields.name')}
                texts={document.name}
                language={language}
                onChange={(texts) => patch({ name: texts })}
              />
              {(['type', 'language'] as const).map((key) => (
                <TextField
                  key={key}
                  name={`documents.${at}.${key}`}
                  label={t(`staff.products.documentFields.${key}`)}
                  value={document[key] ?? ''}
                  onChange={({ target }) => patch({ [key]: target.value || undefined })}
                />
              ))}
            </div>
          </div>
        );
      })}
    </OfficeSection>
  );
}
