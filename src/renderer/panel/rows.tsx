import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  useLayoutEffect,
  useRef,
} from 'react';

import type {Row} from '../../controller/view.ts';
import {Keys} from '../keys.tsx';
import {send, useView} from '../store.ts';
import {Arrow, type Direction} from './arrow.tsx';
import {Bars} from './bars.tsx';
import {useRow} from './cursor.ts';

export type RowOf<Kind extends Row['kind']> = Extract<Row, {kind: Kind}>;

function Value({
  keys,
  value,
}: Pick<RowOf<'text'>, 'keys' | 'value'>): ReactElement | null {
  if (keys) {
    return (
      <span className="value keycaps">
        {keys.map((key, index) => (
          <Keys key={index} captions={key} />
        ))}
      </span>
    );
  }
  return value === undefined ? null : <span className="value">{value}</span>;
}

const ROW_COLUMNS = 20;

function TextRow({row}: {row: RowOf<'text'>}): ReactElement {
  return (
    <p className="row text" {...useRow<HTMLParagraphElement>(row)}>
      <span className={row.selectable ? 'label selectable' : 'label'}>
        {row.label}
      </span>{' '}
      {row.bars && (
        <Bars bars={row.bars.map(height => ({height}))} least={ROW_COLUMNS} />
      )}
      <Value {...row} />
    </p>
  );
}

function ButtonRow({row}: {row: RowOf<'button' | 'field'>}): ReactElement {
  const warning = 'warning' in row && row.warning;
  return (
    <button
      className={`row ${row.kind}`}
      aria-disabled={'locked' in row && row.locked}
      data-paired={'paired' in row && row.paired}
      {...useRow<HTMLButtonElement>(row)}
      onClick={() => send({type: 'choose', id: row.id})}
    >
      <span className="label">{row.label}</span> <Value {...row} />{' '}
      {warning && <span className="warning">{warning}</span>}
    </button>
  );
}

function ChoiceRow({row}: {row: RowOf<'choice'>}): ReactElement {
  const {id, label, value} = row;
  const stepper = (by: Direction): ReactElement => {
    const adjust = (event: MouseEvent): void => {
      event.stopPropagation();
      send({type: 'adjust', id, by});
    };
    return (
      <span className="stepper" data-by={by} onClick={adjust}>
        <Arrow to={by} />
      </span>
    );
  };
  return (
    <div
      className="row choice"
      role="spinbutton"
      aria-label={label}
      aria-valuetext={value}
      {...useRow<HTMLDivElement>(row)}
      onClick={() => send({type: 'choose', id})}
    >
      <span className="label">{label}</span>
      <span className="value">
        {stepper(-1)}
        <span>{value}</span>
        {stepper(1)}
      </span>
    </div>
  );
}

/** Safari ends a composition before the key that ended it, which has this code. */
const INPUT_METHOD_KEY = 229;

/** Enter, or leaving the box, keeps what was typed; Esc puts the old back. */
function Editor({row}: {row: RowOf<'field' | 'choice'>}): ReactElement {
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const input = box.current!;
    // React's `onBlur` is deaf while React removes the box, as a gamepad has it do.
    input.onblur = (): void =>
      send({type: 'write', id: row.id, text: input.value});
    input.focus();
  }, [row.id]);
  /** Until a key is pressed here, a repeat is of the one that opened the box. */
  const hasTyped = useRef(false);
  const finish = (event: KeyboardEvent<HTMLInputElement>): void => {
    const {key, keyCode, repeat, currentTarget: input, nativeEvent} = event;
    if (nativeEvent.isComposing || keyCode === INPUT_METHOD_KEY) return;
    if (repeat && !hasTyped.current) return event.preventDefault();
    hasTyped.current = true;
    if (key !== 'Escape' && key !== 'Enter') return;
    // Or Enter would go on to click the row that takes the focus from the box.
    event.preventDefault();
    if (repeat) return;
    if (key === 'Escape') input.value = row.value;
    input.blur();
  };
  return (
    <label className="row field editing">
      <span className="label">{row.label}</span>
      <input
        ref={box}
        enterKeyHint="done"
        autoCorrect="off"
        spellCheck={false}
        defaultValue={row.value}
        maxLength={row.maxLength}
        onFocus={({target}) => target.select()}
        onKeyDown={finish}
      />
    </label>
  );
}

/** Any row but a table's or a tile, which their sections draw together. */
export function PlainRow({row}: {row: Row}): ReactElement | null {
  const isEditing = useView(({panel}) => panel?.editing === row.id);
  switch (row.kind) {
    case 'text':
      return <TextRow row={row} />;
    case 'button':
      return <ButtonRow row={row} />;
    case 'choice':
      return isEditing ? <Editor row={row} /> : <ChoiceRow row={row} />;
    case 'field':
      return isEditing ? <Editor row={row} /> : <ButtonRow row={row} />;
    default:
      return null;
  }
}
