/** @fileoverview What several of the API's routes ask of a request. */

import {quote} from '../games/core/options.ts';
import {RANKINGS} from '../online/api.ts';
import {SECRET} from '../online/players.ts';
import type {ApiError} from './errors.ts';
import type {Limits} from './limits.ts';
import type {Scoreboard} from './scores/scoreboard.ts';

/** Of each plugin that answers from the database. */
export interface ApiOptions {
  readonly scoreboard: Scoreboard;
  readonly limits: Limits;
}

/** A name as it is sent, however it is spelled and spaced. */
export const SPELLING = {type: 'string', maxLength: 200};
export const RANKING = {type: 'string', enum: RANKINGS, default: 'people'};
export const SENDER = {
  nickname: SPELLING,
  secret: {type: 'string', pattern: SECRET.source},
};

/** The JSON Schema of a body or a query with these fields. */
export function fields(properties: object, ...required: string[]): object {
  return {type: 'object', properties, required};
}

/** Gives a route a count of its own, so that open pages keep nobody out of a room. */
export function countedApart(limits: Limits): {rateLimit: {max: number}} {
  return {rateLimit: {max: limits.requestsPerMinute}};
}

export function noSuchMode(id: string): ApiError {
  return {error: 'notFound', message: `there is no mode ${quote(id)}`};
}
