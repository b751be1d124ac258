import {Box} from 'ink';
import type {ReactNode} from 'react';

import type {Display} from '../../controller/view.ts';
import {colourOf} from '../lines/panel.ts';
import {stageOf} from '../stage/choose.ts';
import {dialogOf} from '../stage/dialog.ts';
import type {Block, Place} from '../stage/stage.ts';
import {Framed, Lines} from './lines.tsx';
import type {PanelProps, ScreenProps} from './props.ts';

function Dialog({
  panel,
  draft,
  size,
  style,
  well,
}: PanelProps & {well: Place}): ReactNode {
  const {x, y, lines} = dialogOf(well, size, {panel, draft, style});
  return (
    <Framed
      {...{lines, style}}
      colour={colourOf(panel)}
      position="absolute"
      left={x}
      top={y}
    />
  );
}

export function Game({
  display,
  ...props
}: ScreenProps & {display: Display}): ReactNode {
  const {view, size, style} = props;
  const {blocks, well, footer} = stageOf({...view, display}, size, style);
  const draw = ({x, y, width, lines}: Block, key?: number): ReactNode =>
    lines.length > 0 && (
      <Lines
        key={key}
        {...{lines, width, style}}
        position="absolute"
        left={x}
        top={y}
      />
    );
  return (
    <Box {...size}>
      {blocks.map(draw)}
      {view.panel && <Dialog {...props} panel={view.panel} well={well} />}
      {draw(footer)}
    </Box>
  );
}
