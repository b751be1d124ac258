import type {ReactElement} from 'react';

import {Digits} from '../field/digits.tsx';
import {Dialog} from '../panel/dialog.tsx';
import {useView} from '../store.ts';
import {LiveField} from './live_field.tsx';
import {Timeline} from './timeline.tsx';
import {hasTwoWings, LeftWing, RightWing} from './wings.tsx';

function Banners(): ReactElement {
  const banners = useView(({display}) =>
    display?.headline ? [display.headline] : (display?.fields[0].banners ?? []),
  );
  return (
    <div className="banners">
      {banners.map(banner => (
        <p key={banner}>{banner}</p>
      ))}
    </div>
  );
}

function Countdown(): ReactElement | null {
  const count = useView(view => view.display?.countdown);
  if (count === undefined) return null;
  return (
    <div className="countdown">
      <Digits value={String(count)} width={1} />
    </div>
  );
}

/** A game, played or watched: the field, with its figures to the sides. */
export function Game(): ReactElement {
  const title = useView(view => view.display?.title);
  const label = useView(view => view.captions.field);
  const twoWings = useView(hasTwoWings);
  return (
    <div className="game">
      <h1 className="unseen">{title}</h1>
      {twoWings && <LeftWing />}
      <div className="playfield">
        <LiveField label={label} />
        <Banners />
        <Countdown />
        <Dialog />
      </div>
      <RightWing />
      <Timeline />
    </div>
  );
}
