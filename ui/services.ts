import type { CatalogueServices } from './features/catalogue/services';
import type { DirectoryServices } from './features/directory/services';
import type { DownloadsServices } from './features/downloads/services';
import type { EditorServices } from './features/editor/services';
import type { EnquiriesServices } from './features/enquiries/services';
import type { IdentityServices } from './features/identity/services';
import type { NewsroomServices } from './features/newsroom/services';
import type { PortalServices } from './features/portal/services';
import type { SearchServices } from './features/search/services';
import type { TranslationServices } from './features/translation/services';
import type { ShellServices } from './shell/services';

/** All that loaders and actions may use. The composition root supplies each member by its name. */
export interface Services
  extends
    ShellServices,
    CatalogueServices,
    SearchServices,
    NewsroomServices,
    EnquiriesServices,
    IdentityServices,
    DirectoryServices,
    PortalServices,
    DownloadsServices,
    EditorServices,
    TranslationServices {}
