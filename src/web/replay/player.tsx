import {type ReactElement, useEffect, useReducer, useState} from 'react';

import {formatTime} from '../../text/format.ts';
import {TimelinePlayer} from '../../controller/play/timeline.ts';
import type {Clock} from '../../controller/ports/clock.ts';
import type {Playback} from '../../games/core/playback.ts';
import {t} from '../texts.ts';
import {Screen} from './screen.tsx';

const TOP_SPEED = 8;
/** How many presses of an arrow key cross the whole slider. */
const SLIDER_STEPS = 200;

const CLOCK: Clock = {
  now: () => performance.now(),
  date: Date.now,
  after(delay, callback) {
    const timer = setTimeout(callback, Math.ceil(delay));
    return () => clearTimeout(timer);
  },
};

interface PlayerProps {
  readonly playback: Playback;
  /** More controls, to follow its own. */
  readonly children: ReactElement;
}

export function Player({playback, children}: PlayerProps): ReactElement {
  const {time: length} = playback.recording;
  const [, redraw] = useReducer((frames: number) => frames + 1, 0);
  const [player] = useState(() => new TimelinePlayer(CLOCK, playback, redraw));
  const [speed, setSpeed] = useState(1);
  const {scene, isRunning} = player;

  /** Goes on from wherever the playback now is. */
  function carryOn(shouldRun: boolean, newSpeed = speed): void {
    if (shouldRun) player.run(newSpeed);
    else player.stop();
    setSpeed(newSpeed);
    redraw();
  }

  function seek(time: number, shouldRun: boolean): void {
    playback.seek(time);
    carryOn(shouldRun);
  }

  useEffect(() => {
    carryOn(true);
    return () => player.stop();
  }, []);

  const clock = formatTime(playback.time, 0);
  return (
    <>
      <Screen scene={scene} game={playback.recording} />
      <div className="timeline">
        <input
          type="range"
          aria-label={t('web.position')}
          aria-valuetext={clock}
          max={SLIDER_STEPS}
          value={Math.round((SLIDER_STEPS * playback.time) / length)}
          onChange={({target}) =>
            seek((length * target.valueAsNumber) / SLIDER_STEPS, isRunning)
          }
        />
        <span>
          {clock} / {formatTime(length, 0)}
        </span>
      </div>
      <div className="controls">
        <button
          className="main"
          autoFocus
          onClick={() =>
            playback.isFinished ? seek(0, true) : carryOn(!isRunning)
          }
        >
          {t(isRunning ? 'web.pause' : 'web.play')}
        </button>
        <button
          onClick={() => carryOn(isRunning, speed < TOP_SPEED ? 2 * speed : 1)}
        >
          {t('web.speed', {speed})}
        </button>
        {children}
      </div>
    </>
  );
}
