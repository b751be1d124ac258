import {Box} from 'ink';
import type {ReactNode} from 'react';

import type {Display} from '../../controller/view.ts';
import type {Size} from '../../games/core/grid.ts';
import {footerLines} from '../lines/hints.ts';
import {gap} from '../lines/line.ts';
import {colourOf, panelLines, titleLines} from '../lines/panel.ts';
import {reviewLines} from '../lines/review.ts';
import {BORDER} from '../lines/well.ts';
import {stageOf} from '../stage/choose.ts';
import {cuts, dialogOf} from '../stage/dialog.ts';
import {type Block, GAP} from '../stage/stage.ts';
import {Framed, Lines} from './lines.tsx';
import {Menu} from './menu.tsx';
import type {PanelProps, ScreenProps} from './props.ts';

export function Game({
  display,
  view,
  draft,
  size,
  style,
}: ScreenProps & {display: Display}): ReactNode {
  const {panel} = view;
  const shown = panel?.figures ? {...display, readouts: []} : display;
  const {blocks, well, footer} = stageOf(
    {...view, display: shown},
    size,
    style,
  );
  const dialog = panel && dialogOf(well, size, {panel, draft, style});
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
      {blocks.filter(block => !dialog || !cuts(dialog, block, well)).map(draw)}
      {dialog && (
        <Framed
          lines={dialog.lines}
          style={style}
          colour={colourOf(panel)}
          position="absolute"
          left={dialog.x}
          top={dialog.y}
        />
      )}
      {draw(footer)}
    </Box>
  );
}

const LARGEST: Size = {width: 86, height: 36};

/** Scores, settings and the like: a frame with the title set into its top. */
function Page({panel, view, draft, size, style}: PanelProps): ReactNode {
  const footer = footerLines(view, {width: size.width, height: 2});
  const width = Math.min(size.width, LARGEST.width);
  const height = Math.min(size.height - footer.length, LARGEST.height);
  const room = {width: width - BORDER, height: height - BORDER - GAP};
  const lines = panelLines([], room, {panel, draft, style});
  const title = titleLines(panel, room.width - BORDER).flat();
  return (
    <Box flexDirection="column" justifyContent="center" {...size}>
      <Box justifyContent="center" flexShrink={0}>
        <Framed {...{lines, style, width, height}} paddingTop={GAP} />
        <Lines
          lines={[[gap(1), ...title, gap(1)]]}
          style={style}
          position="absolute"
        />
      </Box>
      <Lines lines={footer} style={style} />
    </Box>
  );
}

function Review({panel, view, size, style}: PanelProps): ReactNode {
  const footer = footerLines(view, {width: size.width, height: 2});
  const room = {...size, height: size.height - footer.length};
  const lines = reviewLines(view.display!, room, {panel, style});
  return (
    <Box flexDirection="column" justifyContent="center" {...size}>
      <Lines lines={lines} style={style} alignSelf="center" />
      <Lines lines={footer} style={style} />
    </Box>
  );
}

export function Screen(props: ScreenProps): ReactNode {
  const {display, panel} = props.view;
  if (panel?.kind === 'menu') return <Menu {...props} panel={panel} />;
  if (panel?.review) return <Review {...props} panel={panel} />;
  if (panel?.kind === 'page') return <Page {...props} panel={panel} />;
  return display && <Game {...props} display={display} />;
}
