import type { AuditLog } from '~/domain/access/audit-log';
import type { Catalogue } from '~/domain/catalogue/catalogue';
import type { Comparisons } from '~/domain/catalogue/comparisons';
import type { CategoryDesk } from '~/domain/catalogue/office/category-desk';
import type { ProductEditing } from '~/domain/catalogue/office/product-editing';
import type { ProductList } from '~/domain/catalogue/office/product-list';
import type { SpecificationDesk } from '~/domain/catalogue/office/specification-desk';
import type { ContentOwner } from '~/domain/content/content-owner';
import type { ContentPort } from '~/domain/content/content-port';
import type { PageFiles } from '~/domain/content/files/page-files';
import type { PageAccess } from '~/domain/content/pages/page-access';
import type { Pages } from '~/domain/content/pages/pages';
import type { Sitemap } from '~/domain/content/pages/sitemap';
import type { Sites } from '~/domain/content/sites';
import type { Desk } from '~/domain/desk/desk';
import type { CustomerOffice } from '~/domain/directory/customer-office';
import type { Dashboard } from '~/domain/directory/dashboard/dashboard';
import type { Directory } from '~/domain/directory/directory-port';
import type { Invitations } from '~/domain/directory/user-admin/invitations';
import type { OrganizationAdmin } from '~/domain/directory/user-admin/organization-admin';
import type { UserChanges } from '~/domain/directory/user-admin/user-changes';
import type { UserQueries } from '~/domain/directory/user-admin/user-queries';
import type { MachineDocument } from '~/domain/documents/document';
import type { DocumentOffice } from '~/domain/documents/document-office';
import type { PaperRequests } from '~/domain/documents/paper-requests';
import type { Records } from '~/domain/documents/records';
import type { FileKeeper } from '~/domain/documents/sheets/file-source';
import type { SheetTransfer } from '~/domain/documents/sheets/sheet-transfer';
import type { UploadedFiles } from '~/domain/documents/sheets/uploaded-files';
import type { DownloadCenter } from '~/domain/downloads/download-center';
import type { DownloadOffice } from '~/domain/downloads/download-office';
import type { RunDraftOperation } from '~/domain/editorial/draft-operations';
import type { Editing } from '~/domain/editorial/editing';
import type { EditorAccess } from '~/domain/editorial/editor-access';
import type { MediaUploads } from '~/domain/editorial/media/media-uploads';
import type { PublicationStatus } from '~/domain/editorial/publication-status';
import type { Publishing } from '~/domain/editorial/publishing';
import type { RecordDesk } from '~/domain/editorial/records/record-desk';
import type { OpenWorkspace } from '~/domain/editorial/workspace';
import type { Attachments } from '~/domain/enquiries/attachments';
import type { Enquiries } from '~/domain/enquiries/enquiries';
import type { Forms } from '~/domain/enquiries/forms/forms';
import type { ShowForm } from '~/domain/enquiries/forms/shown-form';
import type { LeadInbox } from '~/domain/enquiries/inbox/lead-inbox';
import type { SubscriberList } from '~/domain/enquiries/inbox/subscriber-list';
import type { Subscriptions } from '~/domain/enquiries/subscriptions';
import type { Whitepapers } from '~/domain/enquiries/whitepapers';
import type { Accounts } from '~/domain/identity/accounts';
import type { EmailChange } from '~/domain/identity/embedded/email-change';
import type { Enrolment } from '~/domain/identity/embedded/enrolment';
import type { EmbeddedLogin } from '~/domain/identity/embedded/login';
import type { Passwords } from '~/domain/identity/embedded/passwords';
import type { OwnAccount } from '~/domain/identity/own-account';
import type { RoleNames } from '~/domain/identity/roles';
import type { Sessions } from '~/domain/identity/sessions';
import type { SignInFlow } from '~/domain/identity/sign-in';
import type { LocationFinder } from '~/domain/locations/location-finder';
import type { Inventory } from '~/domain/machines/inventory';
import type { Models } from '~/domain/machines/models';
import type { MachineOffice } from '~/domain/machines/office/machine-office';
import type { Plates } from '~/domain/machines/plates';
import type { FailedMails } from '~/domain/mail/failed-mail';
import type { Mailbox, WriteAnswer } from '~/domain/mail/mailbox';
import type { FileStore } from '~/domain/media/file-store';
import type { NewsFeed } from '~/domain/newsroom/news-feed';
import type { Stories } from '~/domain/newsroom/stories';
import type { PartsOffice } from '~/domain/parts/parts-office';
import type { SpareParts } from '~/domain/parts/parts-requests';
import type { ErasePerson } from '~/domain/privacy/person-erasure';
import type { ExportPerson } from '~/domain/privacy/person-export';
import type { Reception } from '~/domain/routing/reception';
import type { MissedSearches } from '~/domain/search/missed-searches';
import type { Search } from '~/domain/search/search';
import type { Clock } from '~/domain/shared/clock';
import type { Ids } from '~/domain/shared/ids';
import type { Language } from '~/domain/shared/language';
import type { Logger } from '~/domain/shared/logger';
import type { StaffAccess } from '~/domain/staff/invitations';
import type { StaffAdmin } from '~/domain/staff/staff-admin';
import type { TicketDesk } from '~/domain/tickets/ticket-desk';
import type { TicketQueries } from '~/domain/tickets/ticket-queries';
import type { UploadRules } from '~/domain/tickets/uploads';
import type { ImportDesk } from '~/domain/transfer/imports/import-desk';
import type { Spreadsheets } from '~/domain/transfer/spreadsheets/spreadsheets';
import type { ExportTranslations } from '~/domain/translation/export-translations';
import type { ImportTranslations } from '~/domain/translation/import-translations';
import type { OwnTexts } from '~/domain/translation/interface-texts/own-texts';
import type { TranslationFiles } from '~/domain/translation/translation-files';
import type { TranslationRounds } from '~/domain/translation/translation-rounds';
import type { BulletinOffice } from '~/domain/upkeep/bulletin-office';
import type { MachineUpkeep } from '~/domain/upkeep/machine-upkeep';
import type { MaintenanceOffice } from '~/domain/upkeep/maintenance-office';
import type { Webhooks } from '~/domain/webhooks/webhooks';
import type { InterfaceTexts } from '../i18n/texts.server';
import type { ContentSource } from './content-security-policy.server';
import type { DeliverMedia } from './file-response';
import type { EnquiriesSettings, ServiceContact, SignInSettings, SiteSettings } from './site-settings';

/** All that loaders and actions may use, by area. The composition root supplies each member by its name. */
export interface Services {
  readonly siteSettings: SiteSettings;
  readonly clock: Clock;
  readonly logger: Logger;
  readonly texts: InterfaceTexts;
  readonly fallbackLanguage: Language;
  readonly fileStore: FileStore;
  readonly content: ContentPort;
  readonly sites: Sites;
  readonly reception: Reception;
  readonly mailbox: Mailbox | undefined;
  readonly writeAnswer: WriteAnswer;
  readonly sitemap: Sitemap;
  readonly pages: Pages;
  readonly pageAccess: PageAccess;
  readonly pageFiles: PageFiles;
  readonly deliverMedia: DeliverMedia;
  readonly contentSources: readonly ContentSource[];

  readonly catalogue: Catalogue;
  readonly comparisons: Comparisons;
  readonly spreadsheets: Spreadsheets;
  /** Where browsers keep the comparison basket. */
  readonly basketKey: string;

  readonly directory: Directory;
  readonly dashboard: Dashboard;
  readonly userQueries: UserQueries;
  readonly userChanges: UserChanges;
  readonly organizationAdmin: OrganizationAdmin;
  readonly invitations: Invitations;

  readonly downloadCenter: DownloadCenter;
  readonly locationFinder: LocationFinder;

  readonly staffAdmin: StaffAdmin;
  readonly staffAccess: StaffAccess;

  readonly contentOwner: ContentOwner;
  readonly editorAccess: EditorAccess;
  readonly openWorkspace: OpenWorkspace;
  readonly runDraftOperation: RunDraftOperation;
  /** Absent unless the store owns the content. */
  readonly editing: Editing | undefined;
  readonly mediaUploads: MediaUploads;
  readonly formRecords: RecordDesk;
  readonly ownTexts: OwnTexts;
  /** Both are absent unless the store owns the content. */
  readonly publishing: Publishing | undefined;
  readonly publicationStatus: PublicationStatus | undefined;
  /** Where editors go when Hygraph does. `{id}` stands for a page's id. */
  readonly hygraphUrl: string;

  readonly forms: Forms;
  readonly showForm: ShowForm;
  readonly enquiries: Enquiries;
  readonly attachments: Attachments;
  readonly subscriptions: Subscriptions;
  readonly whitepapers: Whitepapers;
  readonly enquiriesSettings: EnquiriesSettings;
  readonly machineOffice: MachineOffice;
  readonly customerOffice: CustomerOffice;
  readonly downloadOffice: DownloadOffice;
  readonly productList: ProductList;
  readonly productEditing: ProductEditing;
  readonly specificationDesk: SpecificationDesk;
  readonly categoryDesk: CategoryDesk;
  readonly importDesk: ImportDesk;
  readonly leadInbox: LeadInbox;
  readonly subscriberList: SubscriberList;
  readonly webhooks: Webhooks;
  readonly failedMails: FailedMails;
  readonly exportPerson: ExportPerson;
  readonly erasePerson: ErasePerson;
  readonly auditLog: AuditLog;
  readonly missedSearches: MissedSearches;

  readonly roleNames: RoleNames;
  readonly signInSettings: SignInSettings;
  readonly sessions: Sessions;
  readonly signInFlow: SignInFlow;
  readonly ownAccount: OwnAccount;
  readonly accounts: Accounts;
  readonly embeddedLogin: EmbeddedLogin;
  readonly passwords: Passwords;
  readonly enrolment: Enrolment;
  readonly emailChange: EmailChange;

  readonly stories: Stories;
  readonly newsFeed: NewsFeed;
  /** Where browsers keep the id of the newest item that was read. */
  readonly newsFeedKey: string;

  readonly search: Search;

  readonly inventory: Inventory;
  readonly models: Models;
  readonly plates: Plates;
  readonly records: Records;
  readonly documentOffice: DocumentOffice;
  readonly documentTransfer: SheetTransfer<MachineDocument>;
  readonly uploadedFiles: UploadedFiles;
  readonly paperRequests: PaperRequests;
  readonly fileKeeper: FileKeeper;
  readonly mimeTypeOf: (fileName: string) => string;
  /** The company's day, as in `2027-01-20`. */
  readonly today: () => string;
  readonly spareParts: SpareParts;
  readonly partsOffice: PartsOffice;
  readonly machineUpkeep: MachineUpkeep;
  readonly bulletinOffice: BulletinOffice;
  readonly maintenanceOffice: MaintenanceOffice;
  readonly ticketQueries: TicketQueries;
  readonly ticketDesk: TicketDesk;
  readonly uploadRules: UploadRules;
  readonly serviceContact: () => Promise<ServiceContact>;
  /** Absent while the tickets are in a service. */
  readonly desk: Desk | undefined;
  readonly ids: Ids;

  readonly translationRounds: TranslationRounds;
  readonly translationFiles: TranslationFiles;
  readonly exportTranslations: ExportTranslations;
  readonly importTranslations: ImportTranslations;
}
