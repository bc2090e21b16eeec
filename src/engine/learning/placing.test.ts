import { expect, test } from 'vitest';
import { PERSONAL, UNSORTED } from '../../domain/scope';
import { spaceFor } from './placing';

const IMPORTED = { unseen: true, space: UNSORTED };
const said = (topic, more) => ({ kind: 'fact', embedding: { topic }, ...more });
const spacesOf = (message, earlier = []) => message.map((one) => spaceFor(IMPORTED, one, message, earlier));

test.for([
  ['a contact beside a client', [said('business'), said('family')], [UNSORTED, UNSORTED]],
  ['a client that is taken for a legal matter', [said('tax-legal')], [UNSORTED]],
  ['an allergy beside a stack', [said('code-backend'), said('food')], [UNSORTED, PERSONAL]],
  [
    'a taste beside a decision',
    [said('home', { kind: 'decision' }), said('answer-style', { kind: 'preference' })],
    [UNSORTED, PERSONAL],
  ],
  ['a home and a family', [said('location'), said('family')], [PERSONAL, PERSONAL]],
])('places %s', ([, message, spaces]) => expect(spacesOf(message)).toEqual(spaces));

test('a later claim goes to Unsorted with the chat’s work only if it has context from the chat', () => {
  const message = [said('location', { context: { about: 'the Initech account' } }), said('location')];
  expect(spacesOf(message, [{ space: UNSORTED }])).toEqual([UNSORTED, PERSONAL]);
  expect(spacesOf(message, [{ space: PERSONAL }])).toEqual([PERSONAL, PERSONAL]);
});
