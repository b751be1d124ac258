import type {FastifyError, FastifyReply} from 'fastify';

import {MAX_SUBMISSION_BYTES} from '../online/api.ts';

/** Seconds after which a page that was put off loads itself again. */
const RELOAD_DELAY = 10;

const NO_PAGE = 'There is no page at this address. Check how it is spelt.';
const NOT_NOW = 'The server is busy. This page will try again by itself.';

/** Each `error` that the API names, and its HTTP status. */
const STATUSES = {
  badRequest: 400,
  nameTaken: 403,
  withheld: 403,
  notFound: 404,
  wrongCode: 404,
  version: 409,
  tooLarge: 413,
  unreadable: 422,
  edited: 422,
  match: 422,
  assisted: 422,
  practice: 422,
  played: 422,
  early: 422,
  unfinished: 422,
  unranked: 422,
  tooCostly: 422,
  tooFast: 429,
  failed: 500,
  busy: 503,
  shuttingDown: 503,
} as const;

/** Those that a visitor to a room may get. */
export type RoomError =
  'wrongCode' | 'nameTaken' | 'version' | 'busy' | 'shuttingDown';

/** Why a request is not granted. It is plain data, to cross between threads. */
export interface ApiError {
  readonly error: keyof typeof STATUSES;
  /** One line of plain English. */
  readonly message: string;
}

/** Takes a request, or a route. */
export function isForApi({url}: {readonly url: string}): boolean {
  return url.startsWith('/api/');
}

/** Its words are fixed, so nothing of the request can become markup. */
function showPage(reply: FastifyReply): FastifyReply {
  const mayPass = reply.statusCode >= STATUSES.tooFast;
  if (mayPass) reply.header('refresh', RELOAD_DELAY);
  return reply.type('text/html; charset=utf-8').send(`<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>BrickGame</title>
<h1>BrickGame</h1>
<p>${mayPass ? NOT_NOW : NO_PAGE}</p>
</html>
`);
}

/** A program gets JSON, and a browser that asked for a page gets a page. */
export function refuse(reply: FastifyReply, refusal: ApiError): FastifyReply {
  const {request} = reply.code(STATUSES[refusal.error]);
  return !isForApi(request) && request.headers.accept?.includes('text/html')
    ? showPage(reply)
    : reply.send(refusal);
}

/** Puts the framework's errors in the API's form. A fault's cause stays here. */
export function apiErrorOf({statusCode, message}: FastifyError): ApiError {
  if (statusCode === STATUSES.tooLarge) {
    const limit = `a request is at most ${MAX_SUBMISSION_BYTES} bytes`;
    return {error: 'tooLarge', message: limit};
  }
  if (statusCode === STATUSES.tooFast) return {error: 'tooFast', message};
  if (statusCode && statusCode < STATUSES.failed) {
    return {error: 'badRequest', message};
  }
  return {error: 'failed', message: 'the server failed; its log says why'};
}
