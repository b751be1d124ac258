import type {CSSProperties, ReactElement, ReactNode} from 'react';

import type {Panel, Section} from '../../controller/view.ts';
import {Bricks} from '../bricks.tsx';
import {send} from '../store.ts';
import {Arrow} from './arrow.tsx';
import {HELP_ID, useRow} from './cursor.ts';
import {Medals} from './medals.tsx';
import {PlainRow, type RowOf} from './rows.tsx';

const TWO_PLAYERS = '##..##. ..#.#.# .#..##. #...#.. ###.#..';
const PADLOCK = '.###. .#.#. ##### ##.## #####';

function Tile({row}: {row: RowOf<'tile'>}): ReactElement {
  const {id, label, picture, value, medals, together, locked} = row;
  return (
    <button
      className="tile"
      data-tall={picture && picture.height >= 2 * picture.width}
      aria-disabled={locked}
      {...useRow<HTMLButtonElement>(row)}
      onClick={() => locked || send({type: 'choose', id})}
    >
      {picture && <Bricks className="picture" art={picture} solid unlit />}
      <span className="label">{label}</span>{' '}
      <span className="value">
        {medals && <Medals {...medals} />}
        {value}
        {together && (
          <span role="img" title={together} aria-label={together}>
            <Bricks className="mark" art={TWO_PLAYERS} solid />
          </span>
        )}
        {locked && picture && <Bricks className="mark" art={PADLOCK} solid />}
      </span>
    </button>
  );
}

function Tiles({across, columns = [], rows}: Section): ReactElement | null {
  const tiles = rows.filter(row => row.kind === 'tile');
  if (tiles.length === 0) return null;
  return (
    <div className="tiles" style={{'--across': across} as CSSProperties}>
      {columns.map(column => (
        <small key={column}>{column}</small>
      ))}
      {tiles.map(row => (
        <Tile key={row.id} row={row} />
      ))}
    </div>
  );
}

function Entry({row}: {row: RowOf<'entry'>}): ReactElement {
  const open = (): void => send({type: 'choose', id: row.id});
  return (
    <tr
      aria-label={row.label}
      data-opens={row.opens}
      {...useRow<HTMLTableRowElement>(row)}
      onClick={row.opens ? open : undefined}
    >
      {row.cells.map((cell, index) => (
        <td key={index}>{cell}</td>
      ))}
    </tr>
  );
}

function Table({heading, columns = [], rows}: Section): ReactElement | null {
  const entries = rows.filter(row => row.kind === 'entry');
  if (entries.length === 0) return null;
  return (
    <table aria-label={heading}>
      <thead>
        <tr>
          {columns.map((column, index) =>
            column ? <th key={index}>{column}</th> : <td key={index} />,
          )}
        </tr>
      </thead>
      <tbody>
        {entries.map(row => (
          <Entry key={row.id} row={row} />
        ))}
      </tbody>
    </table>
  );
}

export function Sections({sections}: Pick<Panel, 'sections'>): ReactElement[] {
  return sections.map((section, index) => (
    <section
      key={index}
      data-halved={section.halved}
      style={{'--half': Math.ceil(section.rows.length / 2)} as CSSProperties}
    >
      {section.heading && <h2>{section.heading}</h2>}
      <Table {...section} />
      <Tiles {...section} />
      {section.rows.map(row => (
        <PlainRow key={row.id} row={row} />
      ))}
    </section>
  ));
}

/** What may be too long for its room, with a mark while there is more below. */
export function Scroller({children}: {children: ReactNode}): ReactElement {
  return (
    <div className="scroller">
      {children}
      <div className="more">
        <Arrow to={1} />
      </div>
    </div>
  );
}

export function Lines({lines}: Pick<Panel, 'lines'>): ReactElement {
  return (
    <div className="lines" id="panel-lines">
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </div>
  );
}

/** Explains the row under the cursor, where any row has something to say. */
export function HelpLine({sections, cursor}: Panel): ReactElement | null {
  const rows = sections.flatMap(({rows}) => rows).filter(({help}) => help);
  if (rows.length === 0) return null;
  return (
    <p className="help" id={HELP_ID}>
      {rows.find(({id}) => id === cursor)?.help}
    </p>
  );
}
