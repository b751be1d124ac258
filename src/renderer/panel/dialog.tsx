import type {ReactElement} from 'react';

import type {Panel} from '../../controller/view.ts';
import {Bricks} from '../bricks.tsx';
import {useView} from '../store.ts';
import {Figures} from './figures.tsx';
import {Medals} from './medals.tsx';
import {HelpLine, Lines, Scroller, Sections} from './sections.tsx';

/** The picture over each kind of dialog. */
const CRESTS: Partial<Record<Panel['kind'], string>> = {
  paused: `
    ..#..#...
    .#..#....
    .........
    #######..
    #########
    #######.#
    ########.
    .#####...`,
  won: `
    #########
    #.#####.#
    #.#####.#
    .#######.
    ...###...
    ....#....
    ...###...
    ..#####..`,
  lost: `
    ..#####..
    .#######.
    #########
    #..###..#
    #..###..#
    ####.####
    .#######.
    ..#.#.#..`,
  record: `
    #....#....#
    #...###...#
    ##..###..##
    ###########
    ###########
    ##.##.##.##
    ###########
    ...........
    ###########`,
  draw: `
    .....#.....
    ###########
    .#...#...#.
    .#...#...#.
    ###..#..###
    ###..#..###
    .....#.....
    ...#####...`,
  question: `
    .####.
    ##..##
    ....##
    ..###.
    ..##..
    ......
    ..##..`,
};

/** A rocket's burst, frame by frame. */
const FRAMES = [
  '....... ....... ...#... ..###.. ...#... ....... .......',
  '....... .#.#.#. ..#.#.. .#...#. ..#.#.. .#.#.#. .......',
  '#..#..# .#.#.#. ....... ##...## ....... .#.#.#. #..#..#',
];
/** It goes off a few times beside a title, and then stands still. */
function Rocket(): ReactElement {
  return (
    <div className="rocket">
      {FRAMES.map(art => (
        <Bricks key={art} className="burst" art={art} solid />
      ))}
    </div>
  );
}

/** A question, a pause or a result: a few words and choices over the game. */
export function Dialog(): ReactElement | null {
  const panel = useView(view => view.panel);
  if (!panel) return null;
  const {kind, title, lines, sections, medals} = panel;
  const art = CRESTS[kind];
  const isFestive = kind === 'record' || kind === 'won';
  return (
    <div className="veil">
      <div
        className="dialog"
        data-kind={kind}
        role="dialog"
        aria-labelledby="panel-title"
        aria-describedby="panel-lines"
      >
        <div className="crest">
          {isFestive && <Rocket />}
          {medals && <Medals {...medals} />}
          {art && !medals && <Bricks className="picture" art={art} solid />}
          <h2 id="panel-title">{title}</h2>
          {isFestive && <Rocket />}
        </div>
        <Lines lines={lines} />
        <div className="body">
          <Figures {...panel} />
          <Scroller>
            <Sections sections={sections} />
          </Scroller>
        </div>
        <HelpLine {...panel} />
      </div>
    </div>
  );
}
