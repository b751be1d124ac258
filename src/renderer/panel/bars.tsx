import type {ReactElement} from 'react';

interface BarsProps {
  /** Heights from 0 to 100. */
  readonly bars: ReadonlyArray<{height: number; label?: string}>;
  /** It keeps at least this many columns, so that a few stay slim. */
  readonly least: number;
}

/** A bar for each game, as on a level meter, with the unused ones faint. */
export function Bars({bars, least}: BarsProps): ReactElement {
  const length = Math.max(least, bars.length);
  return (
    <span className="bars" aria-hidden>
      {Array.from({length}, (_, index) => bars.at(index)).map((bar, index) => (
        <span key={index} title={bar?.label}>
          {bar && <i style={{height: `${bar.height}%`}} />}
        </span>
      ))}
    </span>
  );
}
