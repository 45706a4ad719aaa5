import {
  AppWindow,
  ArrowRight,
  ArrowUpRight,
  BookOpen,
  Cable,
  ChartLine,
  Cloud,
  Database,
  Download,
  Factory,
  GraduationCap,
  LifeBuoy,
  Palette,
  ShoppingCart,
  Users,
  Workflow,
  Wrench,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Tile } from '~/domain/directory/dashboard/tiles';
import type { ServiceStatus } from '~/domain/identity/service-status';
import { isOneOf } from '~/domain/shared/entries';
import { brandUrl } from '~/ui/frame/brand';
import { Button, buttonClass } from '~/ui/kit/button';
import { Link } from '~/ui/kit/link';
import { Badge, type Tone } from '~/ui/kit/status';
import './dashboard.css';

const ICONS: Readonly<Record<Tile['icon'], LucideIcon>> = {
  app: AppWindow,
  book: BookOpen,
  cable: Cable,
  cart: ShoppingCart,
  chart: ChartLine,
  cloud: Cloud,
  database: Database,
  download: Download,
  factory: Factory,
  help: LifeBuoy,
  palette: Palette,
  people: Users,
  training: GraduationCap,
  workflow: Workflow,
  wrench: Wrench,
};

const TONES: Readonly<Partial<Record<ServiceStatus, Tone>>> = {
  active: 'success',
  pending: 'warning',
  comingsoon: 'info',
};

/** The statuses that a badge names. Any other reads "not registered", and may have a note that says why. */
const LABELLED = ['active', 'pending', 'comingsoon'] as const;
const EXPLAINED = ['noprocess', 'declined', 'inactive'] as const;

interface ServiceTileProps {
  readonly tile: Tile;
  /** How many requests or tickets wait for an answer there. */
  readonly waiting: number;
  readonly onRequest?: () => void;
}

export function ServiceTile({ tile, waiting, onRequest }: ServiceTileProps): ReactNode {
  const { t } = useTranslation();
  const { service, status, page, address, registrationAddress } = tile;
  const Icon = ICONS[tile.icon];
  const name = t(`applications.${service}.name`);
  const titleId = `${service}-title`;
  const Arrow = page ? ArrowRight : ArrowUpRight;

  return (
    <article id={service} className="tile" data-status={status} aria-labelledby={titleId}>
      <div className="tile__top">
        {tile.picture ? (
          <img className="tile__picture" src={brandUrl(tile.picture)} alt="" height={32} />
        ) : (
          <Icon className="tile__icon" size={32} strokeWidth={1.5} />
        )}
        <Badge tone={TONES[status]}>
          {t(`dashboard.statuses.${isOneOf(status, LABELLED) ? status : 'unregistered'}`)}
        </Badge>
      </div>
      <h3 id={titleId}>{page ? <Link to={page}>{name}</Link> : address ? <a href={address}>{name}</a> : name}</h3>
      <p className="small muted">{t(`applications.${service}.text`)}</p>
      <div className="tile__foot small">
        {isOneOf(status, EXPLAINED) && <p className="tile__note">{t(`dashboard.notes.${status}`)}</p>}
        {waiting > 0 && <Badge tone="warning">{t('dashboard.waiting', { number: waiting })}</Badge>}
        {page && address && <a href={address}>{t('dashboard.openCloud')}</a>}
        {registrationAddress && (
          <a
            href={registrationAddress}
            className={buttonClass({ variant: 'secondary', small: true })}
            aria-describedby={titleId}
          >
            {t('dashboard.register')}
          </a>
        )}
        {onRequest && (
          <Button variant="secondary" small onClick={onRequest} aria-describedby={titleId}>
            {t('dashboard.request')}
          </Button>
        )}
        {(page ?? address) && <Arrow className="tile__arrow" size={20} />}
      </div>
    </article>
  );
}
