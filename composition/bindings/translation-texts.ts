import { createTextsPart } from '~/adapters/site-folder/texts-part';
import { createSqlOwnTexts } from '~/adapters/sql/translation/sql-own-texts';
import type { Language } from '~/domain/shared/language';
import { memoizeByKey } from '~/domain/shared/memoize';
import { createEditGuard, type EditGuard } from '~/domain/transfer/edit-guard';
import {
  createOwnTexts,
  textRecords,
  type GivenTexts,
  type OwnTexts,
  type OwnTextStore,
} from '~/domain/translation/interface-texts/own-texts';
import { createTextTransfer, type TextTransfer } from '~/domain/translation/interface-texts/text-transfer';
import { shippedTexts } from '~/ui/i18n/shipped-texts.server';
import { createLiveTexts, type LiveTexts } from '../live-texts';
import { applicationTexts } from '../settings/application-texts';
import { from, type Area } from '../wiring';
import { partInTurn, takeTurn, takingTurns } from './taking-turns';

export interface TranslationTextsDependencies {
  givenTexts: GivenTexts;
  ownTextStore: OwnTextStore;
  texts: LiveTexts;
  ownTexts: OwnTexts;
  textEdits: EditGuard;
  textTransfer: TextTransfer;
}

declare module '../dependencies' {
  interface Dependencies extends TranslationTextsDependencies {}
}

export const translationTextsArea: Area<TranslationTextsDependencies> = {
  provides: {
    givenTexts: from(['settings'], ({ settings }) =>
      memoizeByKey((language: Language) => ({ ...shippedTexts(language), ...applicationTexts(settings, language) })),
    ),
    ownTextStore: from(['database'], ({ database }) => createSqlOwnTexts(database)),
    texts: from(['settings', 'givenTexts', 'ownTextStore', 'contentEvents', 'logger'], createLiveTexts),
    ownTexts: from(
      ['ownTextStore', 'givenTexts', 'fallbackLanguage', 'database', 'write', 'contentEvents'],
      ({ database, write, ...ports }) => createOwnTexts({ ...ports, write: takingTurns(write, database, 'texts') }),
    ),
    textEdits: from(['recordLedger', 'ownTextStore'], ({ recordLedger, ownTextStore }) =>
      createEditGuard(recordLedger, () => ownTextStore.all().then(textRecords)),
    ),
    textTransfer: from(['ownTexts', 'givenTexts', 'spreadsheets', 'translationFiles', 'texts'], createTextTransfer),
  },
  siteFolderParts: from(['ownTexts', 'ownTextStore', 'givenTexts', 'textEdits', 'database'], (ports) => [
    partInTurn(createTextsPart(ports), () => takeTurn(ports.database, 'texts')),
  ]),
  // Another instance may have changed them before this one began to listen.
  startTasks: from(['texts'], ({ texts }) => [texts.reload]),
};
