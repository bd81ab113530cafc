import { expect, test } from 'vitest';
import { range } from '../../../core/lists.ts';
import { readCompetitionOutput, readResultFile } from './output.ts';

const inPieces = (text, size) =>
  range(Math.ceil(text.length / size)).map((index) =>
    Buffer.from(text.slice(index * size, (index + 1) * size)),
  );

test.each([1, 2, 3, 7, 1000])('reads the same from pieces of %i bytes', (size) => {
  const printed = 'version 2\nv 1 -2\r\nc v 5\nv\nv\t12 -11 0\ns SATISFIABLE';
  const { text, model } = readCompetitionOutput(inPieces(printed, size), 12);
  expect(text).toBe('version 2\nc v 5\ns SATISFIABLE');
  expect(model).toMatchObject({ isClosed: true, assigned: 4, fault: undefined });
  expect(model.assignment().join('')).toBe('0100000000001');
});

test.each([
  ['1 -1 2 -2 0', 'holds both 1 and -1'],
  ['1 3 0', 'holds "3", which is no literal of the formula'],
  ['1 - 0', 'holds "-", which is no literal of the formula'],
  ['1 -0', 'holds "-0", which is no literal of the formula'],
  ['1x2 0', 'holds "1x2", which is no literal of the formula'],
  ['1 0 2 0', 'goes on after its closing 0'],
  ['1 1 -2 0', undefined],
])('judges the model %s', (literals, fault) => {
  expect(readCompetitionOutput([Buffer.from(`v ${literals}`)], 2).model.fault).toBe(fault);
  expect(readResultFile(() => [Buffer.from(`SAT\n${literals}`)], 2).model.fault).toBe(fault);
});
