/**
 * @fileoverview Tunes the Tetris player's weights for one aim, by self-play:
 *
 *     scripts/run scripts/tune_tetris/index.ts AIM [ROUNDS] [SEARCHES] [BUDGET]
 *
 * In each round it plays for SEARCHES searches, and then fits the weights so
 * that a stack's promise is what a search from that stack found.
 * It goes on from the stored weights, and uses no seed of the benchmarks.
 */

import {readFileSync, writeFileSync} from 'node:fs';

import {format} from 'prettier';

import {randomBelow, seededRandom} from '../../src/games/core/random.ts';
import {draw, leftAfter, newBag} from '../../src/games/tetris/bag.ts';
import {KINDS} from '../../src/games/tetris/pieces.ts';
import * as RULE_SETS from '../../src/games/tetris/rule_sets.ts';
import {hasHold} from '../../src/games/tetris/rules.ts';
import {FULL_ROW, WIDTH} from '../../src/games/tetris/stack.ts';
import {AIMS, GOALS, WEIGHT_UNIT} from '../../src/games/tetris/strong/aims.ts';
import {Field} from '../../src/games/tetris/strong/beam.ts';
import {
  FEATURE_COUNT,
  featuresOf,
  HOLES,
  STEPS,
  TO_DIG,
} from '../../src/games/tetris/strong/evaluation.ts';
import {
  HOLD,
  Model,
  type Situation,
} from '../../src/games/tetris/strong/model.ts';
import {findPlaces, PLACES} from '../../src/games/tetris/strong/places.ts';
import {
  type Effort,
  finish,
  type Path,
  Search,
} from '../../src/games/tetris/strong/search.ts';
import {fit, learnFrom, type Sample} from './fit.ts';

const FILE = 'src/games/tetris/strong/weights.json';
/** The benchmarks use seeds below this, and from 1,000,000 up. */
const FIRST_SEED = 1000;
const GAME_PIECES = 120;
/** How much of a promise is left a piece later. */
const DISCOUNT = 0.97;
/** What a loss counts as, so that a few of them do not decide the fit. */
const WORST = -40;

const [name, ...numbers] = process.argv.slice(2);
const [rounds = 12, searchesARound = 2500, budget = 2000] = numbers.map(Number);
const aim = AIMS.find(known => known === name);
if (!aim || numbers.some(text => !/^[1-9]\d*$/.test(text))) {
  console.error(`Name one of ${AIMS.join(', ')}, then up to three counts.`);
  process.exit(2);
}

const {VERSUS, ULTRA, GUIDELINE_SCORING, CLASSIC, SPRINT, DIG} = RULE_SETS;
const rules = {
  attack: VERSUS,
  points: {...ULTRA, ...GUIDELINE_SCORING},
  classic: CLASSIC,
  sprint: SPRINT,
  dig: DIG,
}[aim];
const weights = new Int32Array(FEATURE_COUNT);
if (GOALS[aim].weights.length === FEATURE_COUNT) {
  weights.set(GOALS[aim].weights);
} else {
  weights.fill(-1500, HOLES, HOLES + 3)[STEPS] = -150;
  weights[TO_DIG] = -3000;
}
const goal = {...GOALS[aim], weights};
// The weights vary the seed, so that another run plays other games.
const random = seededRandom(FIRST_SEED + Math.abs(weights[0]));

let searches = 0;

function anyOf<Item>(items: readonly Item[]): Item {
  return items[randomBelow(random, items.length)];
}

function garbage(rows: number, sameHole: boolean): number[] {
  let hole = randomBelow(random, WIDTH);
  return Array.from({length: rows}, () => {
    if (!sameHole) hole = (hole + 1 + randomBelow(random, WIDTH - 1)) % WIDTH;
    return FULL_ROW ^ (1 << hole);
  });
}

function stackOf(node: Int32Array): number[] {
  const columns = [...node.subarray(0, WIDTH)];
  const length = 32 - Math.clz32(Math.max(...columns));
  return Array.from({length}, (_, y) =>
    columns.reduce((row, column, x) => row | (((column >> y) & 1) << x), 0),
  );
}

interface Game extends Situation {
  /** What is on show after each number of pieces, and the number now. */
  readonly deals: ReadonlyArray<Pick<Situation, 'coming' | 'bag'>>;
  readonly dealt: number;
  readonly earned: number;
  readonly isOver: boolean;
}

function newGame(): Game {
  const bag = newBag(FIRST_SEED + randomBelow(random, 900_000), []);
  const deals = Array.from({length: GAME_PIECES + 20}, () => ({
    coming: [draw(bag), ...bag.coming.slice(0, rules.previews)],
    bag: leftAfter(bag, rules.previews),
  }));
  const toDig = rules.digs ? 10 : Infinity;
  return {
    ...deals[0],
    deals,
    dealt: 0,
    earned: 0,
    isOver: false,
    rules,
    stack: rules.digs ? garbage(toDig, false) : [],
    held: undefined,
    linesLeft: toDig,
    toDig,
    streak: 0,
    difficult: false,
    waiting: 0,
  };
}

function after(game: Game, moves: readonly number[]): Game {
  const model = new Model(game, goal);
  const node = model.root;
  let {earned} = game;
  for (const move of moves) earned += model.play(node, move);
  const dealt = game.dealt + node[Field.Next];
  return {
    ...game,
    ...game.deals[dealt],
    dealt,
    earned,
    isOver: node[Field.Ending] !== 0,
    stack: stackOf(node),
    held: KINDS.at(node[Field.Held]),
    toDig: game.toDig - node[Field.Lines],
    streak: node[Field.Streak],
    difficult: node[Field.Difficult] === 1,
  };
}

function pathsFrom(game: Game, effort: Effort, count: number): Path[] {
  const search = new Search(game, goal, effort);
  const {root, kinds} = search.model;
  const starts = [kinds[0], search.model.swapIn(root)];
  const first = starts.slice(0, hasHold(rules) ? 2 : 1).flatMap((kind, i) => {
    const count = findPlaces(root, kind, hasHold(rules) ? 2 : 1);
    return Array.from(PLACES.subarray(0, count), place => place | (i * HOLD));
  });
  return finish(search.run(first, count));
}

function featuresIn(game: Game): Float64Array {
  const model = new Model(game, goal);
  return Float64Array.from(featuresOf(model.root, model.contextOf(model.root)));
}

function sampleOf(game: Game, {moves, lost}: Path): Sample {
  const features = featuresIn(game);
  const end = after(game, moves);
  const change = new Float64Array(FEATURE_COUNT + 1);
  change.set(features);
  change[FEATURE_COUNT] =
    (end.earned - game.earned + (lost ? WORST : 0)) / WEIGHT_UNIT;
  if (end.isOver) return {features, change};
  const next = featuresIn(end);
  const discount = DISCOUNT ** moves.length;
  for (let i = 0; i < FEATURE_COUNT; i++) change[i] -= discount * next[i];
  return {features, change};
}

/** The end of a path whose last move is one that only looks fair at a glance. */
function slipped(game: Game, {moves}: Path, among: number): Game {
  const before = after(game, moves.slice(0, -1));
  const glance = {budget: 1, depth: 1};
  return after(before, anyOf(pathsFrom(before, glance, among)).moves);
}

/**
 * Plays each path to its end, so that a stack is always judged with pieces that
 * were not on show when it was chosen. A rough game has slips and garbage, since
 * a judge must also know the stacks that it would never build.
 */
function play(isRough: boolean): Game {
  let rivals = [newGame()];
  for (;;) {
    const found = rivals.map(rival => pathsFrom(rival, {budget}, 24));
    const samples = rivals.map((rival, i) => sampleOf(rival, found[i][0]));
    learnFrom(weights, samples, isRough ? 0.5 : 1);
    searches += rivals.length;
    const [[game], [paths]] = [rivals, found];
    let best = after(game, paths[0].moves);
    if (isRough && !best.isOver) best = slipped(game, paths[0], 40);
    if (best.isOver || best.dealt >= GAME_PIECES) return best;
    const others = [
      after(game, anyOf(paths).moves),
      slipped(game, anyOf(paths), 16),
    ];
    const rises = isRough && rules.attacks && randomBelow(random, 3) === 0;
    const rows = garbage(rises ? 1 + randomBelow(random, 4) : 0, true);
    rivals = [best, ...others].flatMap(rival =>
      rival.isOver ? [] : [{...rival, stack: [...rows, ...rival.stack]}],
    );
  }
}

for (let round = 1; round <= rounds; round++) {
  const games: Game[] = [];
  for (searches = 0; searches < searchesARound;) {
    games.push(play(false));
    if (games.length % 3 === 0) play(true);
  }
  fit(weights);
  const stored = JSON.parse(readFileSync(FILE, 'utf8'));
  stored[aim] = [...weights];
  writeFileSync(FILE, await format(JSON.stringify(stored), {parser: 'json'}));
  const [earned, dealt] = (['earned', 'dealt'] as const).map(of =>
    games.reduce((sum, game) => sum + game[of], 0),
  );
  const [rate, length] = [earned / dealt, dealt / games.length];
  console.log(
    `${aim} ${round}: ${rate.toFixed(3)} a piece, ${length.toFixed(1)} pieces a game`,
  );
}
