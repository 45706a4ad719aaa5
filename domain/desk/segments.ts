export const PHONED_SEGMENT = 'phoned';
export const HELD_MAIL_SEGMENT = 'mail';
export const REPORTS_SEGMENT = 'reports';
export const RULES_SEGMENT = 'rules';
export const PRESENCE_SEGMENT = 'presence';
export const NOTE_FILES_SEGMENT = 'note-files';
