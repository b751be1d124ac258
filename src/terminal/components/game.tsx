import {Box} from 'ink';
import type {ReactNode} from 'react';

import type {Display} from '../../controller/view.ts';
import {stageOf} from '../stage/choose.ts';
import type {Block} from '../stage/stage.ts';
import {Lines} from './lines.tsx';
import {Countdown, Dialog} from './overlays.tsx';
import type {ScreenProps} from './props.ts';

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
      {display.countdown !== undefined && (
        <Countdown count={display.countdown} {...{well, style}} />
      )}
      {view.panel && <Dialog {...props} panel={view.panel} well={well} />}
      {draw(footer)}
    </Box>
  );
}
