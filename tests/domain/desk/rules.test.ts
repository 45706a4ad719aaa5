import { expect, it } from 'vitest';
import { mentionedIn } from '~/domain/desk/mentions';
import { savedReplyForm, targetsForm, teamForm, waitingForm } from '~/domain/desk/rules/rule-forms';
import { byPriority, filledIn, teamFor, type Team } from '~/domain/desk/rules/rules';
import { fieldErrorsOf } from '~/domain/shared/field-errors';

const team = (id: string, routing: Partial<Team> = {}): Team => ({
  id,
  name: id,
  memberIds: [],
  countries: [],
  models: [],
  types: [],
  ...routing,
});
const TEAMS = [
  team('all'),
  team('alps', { countries: ['CH', 'AT'] }),
  team('alpine cutters', { countries: ['CH'], models: ['cs200'] }),
  team('software', { types: ['software'] }),
];

it.each([
  ['FI', 'CS 200', 'malfunction', 'all'],
  ['AT', 'CS 200', 'malfunction', 'alps'],
  ['CH', 'CS 200', 'software', 'alpine cutters'],
  ['FI', '', 'software', 'software'],
] as const)('a ticket from %s about "%s" (%s) goes to the team "%s"', (country, model, type, id) => {
  expect(teamFor(TEAMS, { country, model, type })?.id).toBe(id);
});

const TEAM = { name: 'Alps', timeZone: 'Europe/Zurich' };
const hours = (firstReply: string) => byPriority(() => ({ firstReply, nextReply: '1' }));

it.each([
  [teamForm, { ...TEAM, countries: 'ch, UK' }, 'countries'],
  [teamForm, { ...TEAM, timeZone: 'Alps/Chur' }, 'timeZone'],
  [teamForm, { ...TEAM, holidays: '12-25' }, 'holidays'],
  [teamForm, { ...TEAM, week: { monday: '8-17' }, holidays: '2027-02-30' }, 'holidays'],
  [teamForm, { ...TEAM, week: { monday: '17-8' } }, 'week.monday'],
  [targetsForm, hours('1,000'), 'urgent.firstReply'],
  [targetsForm, hours('0'), 'urgent.firstReply'],
  [savedReplyForm, { name: 'Hi', language: 'en', text: 'Dear {customer}' }, 'text'],
  [waitingForm, { closeAfterDays: '3' }, 'remindAfterDays'],
])('a faulty setting is refused at its field (%#)', (form, typed, field) => {
  expect(Object.keys(fieldErrorsOf(form.safeParse(typed).error!))).toContain(field);
});

it('takes half an hour with a comma', () => {
  expect(targetsForm.parse(hours('0,5')).low.firstReply).toBe(0.5);
});

it("fills a saved reply once, so that a customer's name is never a placeholder", () => {
  const values = { contact: '{serial} $&', employee: 'Lea', ticket: '7', machine: 'CS 200', serial: '1' };
  expect(filledIn('Dear {contact}, #{ticket}', values)).toBe('Dear {serial} $&, #7');
});

const COLLEAGUES = ['Lea Amstutz', 'Léon Roth', 'Max Ott', 'Max Frei'].map((name, index) => ({
  name,
  id: name,
  email: `staff${index}@example.net`,
  language: 'en' as const,
}));

it.each([
  ['@lea, please look', ['Lea Amstutz']],
  ['Ask @Leon.', ['Léon Roth']],
  ['@Max Frei and @staff0@example.net', ['Lea Amstutz', 'Max Frei']],
  ['@Max is ambiguous', []],
  ['Mail to info@lea.example or @Leander', []],
])('"%s" mentions %j', (text, names) => {
  expect(mentionedIn(text, COLLEAGUES).map(({ name }) => name)).toEqual(names);
});
