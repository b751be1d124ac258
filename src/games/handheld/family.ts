import {CROSSING} from '../crossing/mode.ts';
import {PADDLE} from '../paddle/mode.ts';
import {RACING} from '../racing/mode.ts';
import {SHOOTER} from '../shooter/mode.ts';
import {TANKS} from '../tanks/mode.ts';

export const HANDHELD = {
  name: 'handheld',
  modes: [RACING, TANKS, PADDLE, CROSSING, SHOOTER],
} as const;
