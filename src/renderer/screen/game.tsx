/** @fileoverview Lays a game out by the number and shape of its fields. */

import {type ReactElement, useLayoutEffect, useRef} from 'react';

import type {Readout} from '../../controller/view.ts';
import {Dialog} from '../panel/dialog.tsx';
import {send, type State, useView} from '../store.ts';
import {Bare} from './bare.tsx';
import {PlaybackButtons} from './glass_buttons.tsx';
import {Playfield, Tray} from './playfield.tsx';
import {Readouts} from './readouts.tsx';
import {Sides, Stations} from './sides.tsx';
import {Prompt, Status} from './status.tsx';

function Timeline(): ReactElement | null {
  const timeline = useView(view => view.display?.timeline);
  const caption = useView(view => view.captions.timeline);
  const slider = useRef<HTMLInputElement>(null);
  // Given `value`, React would pull a dragged thumb back until the view came.
  useLayoutEffect(() => {
    if (timeline) slider.current!.valueAsNumber = timeline.time;
  }, [timeline]);
  if (!timeline) return null;
  return (
    <div className="timeline">
      <input
        ref={slider}
        type="range"
        step="any"
        max={timeline.length}
        aria-label={caption}
        aria-valuetext={timeline.label}
        onChange={({target}) =>
          send({type: 'seek', time: target.valueAsNumber})
        }
        onPointerUp={({currentTarget}) => currentTarget.blur()}
      />
      <span aria-hidden>{timeline.label}</span>
    </div>
  );
}

const isCommon = ({player}: Readout): boolean => player === undefined;
const isMain = ({main}: Readout): boolean => main === true;
const isMinor = ({main}: Readout): boolean => !main;

function OneWing(): ReactElement {
  return (
    <div className="arrangement one-wing">
      <Playfield field={0} />
      <div className="wing">
        <Readouts which={isMain} />
        <Tray field={0} tray="queue" />
        <Readouts which={isMinor} />
        <Status>
          <Prompt />
        </Status>
      </div>
    </div>
  );
}

function TwoWings(): ReactElement {
  return (
    <div className="arrangement two-wings">
      <div className="wing left">
        <Tray field={0} tray="held" />
        <Readouts which={isMinor} />
        <Prompt />
      </div>
      <Playfield field={0} />
      <div className="wing right">
        <Tray field={0} tray="queue" />
        <Readouts which={isMain} />
        <Status />
      </div>
    </div>
  );
}

function Strip({which}: {which: (readout: Readout) => boolean}): ReactElement {
  return (
    <div className="strip">
      <Readouts which={which} />
      <Status />
      <Prompt />
    </div>
  );
}

function WideField(): ReactElement {
  return (
    <div className="arrangement stacked">
      <div className="strip">
        <Readouts which={isMain} />
        <Tray field={0} tray="held" />
        <Tray field={0} tray="queue" />
      </div>
      <Playfield field={0} />
      <Strip which={isMinor} />
    </div>
  );
}

function SharedField(): ReactElement {
  return (
    <div className="arrangement stacked">
      <Sides className="sides" />
      <Playfield field={0} />
      <Strip which={isCommon} />
    </div>
  );
}

function OwnFields(): ReactElement {
  return (
    <div className="arrangement stacked">
      <div className="fields">
        <Stations minor={false} />
        <Stations minor />
      </div>
      <Strip which={isCommon} />
    </div>
  );
}

function arrangementOf({
  display,
  isBare,
}: State): (() => ReactElement) | undefined {
  if (!display) return undefined;
  const {fields, sides, isWatched} = display;
  const [{grid, held}] = fields;
  // One field is favoured only where one person here plays on it.
  const hasOneOwn = !isWatched && fields.filter(({own}) => own).length === 1;
  if (isBare && (fields.length === 1 || hasOneOwn)) return Bare;
  if (fields.length > 1) return OwnFields;
  if (sides.length > 1) return SharedField;
  if (grid.width >= grid.height) return WideField;
  return held ? TwoWings : OneWing;
}

/** A replay's slider, and the buttons that no case or `Bare` has a place for. */
function Transport(): ReactElement {
  const hasButtons = useView(
    view =>
      view.isBare && (view.display?.isWatched || arrangementOf(view) !== Bare),
  );
  return (
    <div className="transport">
      <Timeline />
      {hasButtons && <PlaybackButtons />}
    </div>
  );
}

/** A game, played or watched. */
export function Game(): ReactElement {
  const title = useView(view => view.display?.title);
  const Arrangement = useView(arrangementOf);
  return (
    <div className="game">
      <h1 className="unseen">{title}</h1>
      {Arrangement && <Arrangement />}
      <Transport />
      <Dialog />
    </div>
  );
}
