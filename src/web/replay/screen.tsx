import type {ReactElement} from 'react';

import {displayOf} from '../../controller/play/display.ts';
import {resultLines, verdict} from '../../controller/texts/results.ts';
import type {Grid} from '../../games/core/grid.ts';
import type {Scene} from '../../games/core/scene.ts';
import type {Choice} from '../../games/core/setup.ts';
import {Digits} from '../../renderer/field/digits.tsx';
import {Field} from '../../renderer/field/field.tsx';
import {useTheme} from '../browser.ts';
import {t} from '../texts.ts';

/** A replay has no record to beat, and a speed of its own. */
const LEFT_OUT = ['record', 'speed'];

function Piece({label, grid}: {label: string; grid: Grid}): ReactElement {
  return (
    <div>
      <dt>{label}</dt>
      <dd className="piece">
        <Field grid={grid} theme={useTheme()} framed={false} />
      </dd>
    </div>
  );
}

/** One moment of a replay: the field, and its figures beside or below it. */
export function Screen({
  scene,
  game,
}: {
  scene: Scene;
  game: Choice;
}): ReactElement {
  const {fields, readouts, sides} = displayOf(t, game, scene, {
    viewpoint: 'onlooker',
  });
  const [{grid, above, marks, queue, held, banners}] = fields;
  const lines = scene.result
    ? [
        verdict(t, game, scene, 'onlooker'),
        ...resultLines(t, game, scene, 'onlooker'),
      ]
    : banners;
  const shape = grid.width > grid.height ? 'wide' : 'tall';
  return (
    <div className={`screen replay ${shape}`}>
      <div className="field">
        <Field
          {...{grid, above, marks}}
          theme={useTheme()}
          label={t('web.replay')}
        />
        {lines.length > 0 && <p className="banner">{lines.join('\n')}</p>}
      </div>
      <dl>
        {readouts
          .filter(({name}) => !LEFT_OUT.includes(name))
          .map(({name, label, value, width, player}) => (
            <div key={`${name} ${player}`}>
              <dt>
                {player !== undefined && <b>{sides[player].name} </b>}
                {label}
              </dt>
              <dd>
                <Digits value={value} width={width} />
              </dd>
            </div>
          ))}
        {queue && <Piece label={queue.caption} grid={queue.pieces[0]} />}
        {held && <Piece label={held.caption} grid={held.pieces[0]} />}
      </dl>
    </div>
  );
}
