import shown from '../../../page.json';

export default defineEventHandler(() => shown);
