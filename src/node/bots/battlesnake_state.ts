/** @fileoverview A Snake question, as the body of a Battlesnake request. */

import type {SnakeInfo, SnakeQuestion} from '../../games/bots/question.ts';
import type {Point} from '../../games/core/grid.ts';

/** Nobody starves in our modes, and a hazard takes all of it. */
const HEALTH = 100;

export interface Match {
  readonly id: string;
  /** The bot's own. */
  readonly name: string;
  readonly timeout: number;
}

function rulesetOf({wraps, rivals, apples}: SnakeQuestion): object {
  const company = rivals.length > 0 ? 'standard' : 'solo';
  return {
    name: wraps ? 'wrapped' : company,
    version: 'brickgame',
    settings: {
      foodSpawnChance: 0,
      minimumFood: apples.length,
      hazardDamagePerTurn: HEALTH,
    },
  };
}

export function stateOf(question: SnakeQuestion, match: Match): object {
  const {width, height, you, rivals, apples, walls, bombs} = question;
  const flipped = ({x, y}: Point): Point => ({x, y: height - 1 - y});
  function snakeOf(snake: SnakeInfo): object {
    const body = snake.body.map(flipped);
    if (snake.growing) body.push(body.at(-1)!);
    return {
      id: `player-${snake.player + 1}`,
      name: snake === you ? match.name : `Player ${snake.player + 1}`,
      health: HEALTH,
      body,
      head: body[0],
      length: body.length,
      latency: '0',
      shout: '',
      squad: '',
      customizations: {color: '#888888', head: 'default', tail: 'default'},
    };
  }
  const wrecks = rivals.flatMap(({alive, body}) => (alive ? [] : body));
  return {
    game: {
      id: match.id,
      map: 'standard',
      source: 'custom',
      timeout: match.timeout,
      ruleset: rulesetOf(question),
    },
    turn: question.turn,
    board: {
      width,
      height,
      food: apples.map(flipped),
      hazards: [...walls, ...bombs, ...wrecks].map(flipped),
      snakes: [you, ...rivals.filter(({alive}) => alive)].map(snakeOf),
    },
    you: snakeOf(you),
  };
}
