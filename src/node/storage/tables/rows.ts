/** @fileoverview What a row must hold to be used. Any other is skipped. */

import * as v from 'valibot';

const figure = v.pipe(v.number(), v.finite());
const date = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

function json<Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<string, v.InferOutput<Schema>> {
  return v.pipe(v.string(), v.parseJson(), schema);
}

const board = {
  mode: v.string(),
  variant: v.string(),
  metric: v.picklist(['points', 'time']),
};

export const RECORD = v.object({
  ...board,
  best: figure,
  date,
  holder: v.string(),
});
export const WINS = v.object({...board, count: figure});

const RESULT = v.object({reason: v.string(), winner: v.nullable(figure)});

const option = v.union([figure, v.boolean(), v.string(), v.array(v.string())]);

const ONLINE = v.object({
  seat: v.optional(figure),
  names: v.array(v.string()),
  program: v.optional(v.boolean()),
});

export const ENTRY = v.object({
  ...board,
  id: v.string(),
  nickname: v.string(),
  options: json(v.record(v.string(), option)),
  date,
  status: v.picklist(['playing', 'won', 'lost', 'abandoned']),
  result: v.pipe(
    v.nullable(json(RESULT)),
    v.transform(result => result ?? undefined),
  ),
  online: v.pipe(
    v.nullable(json(ONLINE)),
    v.transform(online => online ?? undefined),
  ),
  score: figure,
  stats: json(v.objectWithRest({time: figure}, figure)),
  achievement: v.nullable(figure),
  assisted: v.pipe(v.number(), v.toBoolean()),
});

export const GAME = v.object({
  ...ENTRY.entries,
  rules: figure,
  seed: figure,
  inputs: v.string(),
});

export const WAITING = v.object({...ENTRY.entries, server: v.string()});

export const SETTING = v.object({name: v.string(), text: v.string()});

/** The first `limit` rows that fit the schema. Reads no further than that. */
export function readable<Row>(
  schema: v.GenericSchema<unknown, Row>,
  rows: Iterable<unknown>,
  limit = Infinity,
): Row[] {
  const found: Row[] = [];
  for (const row of rows) {
    const result = v.safeParse(schema, row);
    if (result.success && found.push(result.output) === limit) break;
  }
  return found;
}
