import type {FastifyError, FastifyReply} from 'fastify';

import {MAX_SUBMISSION_BYTES} from '../network/api.ts';
import {type Refusal, STATUSES} from './refusal.ts';

export function refuse(reply: FastifyReply, refusal: Refusal): FastifyReply {
  return reply.code(STATUSES[refusal.error]).send(refusal);
}

/** Puts the framework's errors in the API's form. A fault's cause stays here. */
export function refusalOf({statusCode, message}: FastifyError): Refusal {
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
