import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { pictureOf, type Image } from '~/domain/media/image';
import { videoSourceOf } from '~/domain/media/video';
import { Picture } from './picture';
import './video.css';

interface VideoProps {
  readonly title: string;
  readonly url: string;
  readonly poster?: Image;
}

/** A third party's player is loaded only when the visitor, told who that is, asks for this very video. */
export function Video({ title, url, poster }: VideoProps): ReactNode {
  const { t } = useTranslation();
  const source = videoSourceOf(url);
  if (!source) return null;

  if (source.kind === 'file') {
    return (
      // oxlint-disable-next-line jsx-a11y/media-has-caption -- content has no caption tracks; a file carries its own
      <video
        className="video"
        src={url}
        aria-label={title}
        poster={poster && pictureOf(poster, 'stretchedVideo').src}
        controls
        playsInline
        preload="none"
      />
    );
  }
  return (
    <div className="video" data-theme="Dark">
      {poster && <Picture image={{ ...poster, alt: '' }} preset="videoThumbnail" />}
      <a className="video__play" href={url} data-player={source.playerUrl} data-title={title}>
        <Play />
        <span className="visually-hidden">{t('video.play', { title })}</span>
        <span className="video__notice">{t('video.notice', { provider: source.provider })}</span>
      </a>
    </div>
  );
}
