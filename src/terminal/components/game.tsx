import {Box} from 'ink';
import type {ReactNode} from 'react';

import type {Display} from '../../controller/view.ts';
import {GAP, stageOf, wellSize} from '../layout.ts';
import {footerLines, hintColumn} from '../lines/hints.ts';
import {sidebarLines, trayLines} from '../lines/sidebar.ts';
import {Lines} from './lines.tsx';
import {Countdown, Dialog} from './overlays.tsx';
import type {ScreenProps} from './props.ts';
import {Well} from './well.tsx';

const MOST_HINT_ROWS = 3;

export function Game({
  display,
  ...props
}: ScreenProps & {display: Display}): ReactNode {
  const {view, size, style} = props;
  const {hints} = view;
  const stage = stageOf(display, size.width);
  const spare = size.height - stage.height;
  // The room is kept whether it is used or not, so that the field stays put.
  const below = Math.min(spare, stage.keys > 0 ? 0 : MOST_HINT_ROWS);
  const footer = footerLines(view, {width: size.width, height: below});
  const left = Math.floor((size.width - stage.width) / 2);
  const top = Math.max(
    0,
    Math.min(Math.floor((spare - below) / 2), spare - footer.length),
  );
  const well = {
    x: left + stage.sidebar + GAP,
    y: top,
    width: stage.well,
    height: wellSize(display.fields[0]).height,
  };
  const column = {style, paddingLeft: GAP, paddingTop: 1};
  return (
    <Box {...size}>
      <Box
        marginLeft={left}
        marginTop={top}
        height={stage.height}
        alignItems="flex-start"
      >
        <Lines
          {...column}
          width={stage.sidebar}
          marginRight={GAP}
          lines={sidebarLines(display, stage.sidebar - GAP, style)}
        />
        <Box width={stage.well} flexShrink={0} justifyContent="center">
          <Well field={display.fields[0]} style={style} />
        </Box>
        <Lines
          {...column}
          width={GAP + stage.tray}
          lines={trayLines(display.fields[0].queue, stage.tray, style)}
        />
        {stage.keys > 0 && (
          <Lines
            {...column}
            width={stage.keys}
            lines={hintColumn(hints, display.sides, stage.keys - GAP)}
          />
        )}
      </Box>
      {display.countdown !== undefined && (
        <Countdown count={display.countdown} {...{well, style}} />
      )}
      {view.panel && <Dialog {...props} panel={view.panel} well={well} />}
      <Lines
        lines={footer}
        style={style}
        position="absolute"
        top={Math.min(top + stage.height, size.height - footer.length)}
      />
    </Box>
  );
}
