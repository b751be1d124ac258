import type {Bot} from '../../games/bots/bot.ts';
import {Battlesnake} from './battlesnake.ts';
import {LineProtocol} from './lines.ts';
import type {BotOptions} from './options.ts';
import {ProgramBot} from './program_bot.ts';
import type {BotSpec} from './spec.ts';
import {TbpProtocol} from './tbp.ts';

const PROTOCOLS = {lines: LineProtocol, tbp: TbpProtocol};

/**
 * Nothing runs until the bot's first `start`. Its program then serves game after
 * game, and is started anew for the game after one in which it broke.
 */
export function openBot(spec: BotSpec, options: BotOptions = {}): Bot {
  return spec.kind === 'battlesnake'
    ? new Battlesnake(spec, options)
    : new ProgramBot(spec, options, PROTOCOLS[spec.kind]);
}
