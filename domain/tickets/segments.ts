export const NEW_TICKET_SEGMENT = 'newticket';
export const ATTACHMENTS_SEGMENT = 'attachments';
export const RATING_SEGMENT = 'rating';

export const UPLOADS_PATH = '/api/uploads';
