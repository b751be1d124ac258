/** @fileoverview What the modes for one and for several have in common. */

import type {Figure} from '../core/mode.ts';
import {STEERINGS} from './rules.ts';

export const NUMBER = {kind: 'number', scope: 'rules'} as const;

export const HANDLING = {
  steering: {
    kind: 'choice',
    scope: 'handling',
    values: STEERINGS,
    default: 'arrows',
  },
} as const;

export const LENGTH: Figure = {name: 'length', format: 'count'};
