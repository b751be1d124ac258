import chalk from 'chalk';
import {Box, type BoxProps, Text} from 'ink';
import type {ReactNode} from 'react';

import {type Line, merged, type Span} from '../lines/line.ts';
import {
  basicColour,
  type Colour,
  INK,
  type Style,
  symbolsOf,
} from '../style.ts';

// Chalk's own guess can be no codes at all, which would take bold and inverse.
chalk.level = 2;

const GROUNDS = {
  black: 'bgBlack',
  red: 'bgRed',
  green: 'bgGreen',
  yellow: 'bgYellow',
  blue: 'bgBlue',
  magenta: 'bgMagenta',
  cyan: 'bgCyan',
  white: 'bgWhite',
} as const;

function paint(span: Span, style: Style): string {
  let brush = chalk;
  if (span.bold) brush = brush.bold;
  if (span.inverse) brush = brush.inverse;
  const {colour, background} = span;
  if (style.colours === 256) {
    if (colour) brush = brush.ansi256(colour);
    if (background) brush = brush.bgAnsi256(background);
  } else if (style.colours === 8) {
    const ink = colour && basicColour(colour);
    const ground = background && (basicColour(background) ?? 'white');
    if (ink) brush = brush[ink];
    if (ground) brush = brush[GROUNDS[ground]];
  }
  return brush(span.text);
}

interface LinesProps {
  readonly lines: readonly Line[];
  readonly style: Style;
}

/**
 * Lines that already fit. Ink's time goes on parsing colour codes, so each line
 * is one string, with as few of them as can be.
 */
export function Lines({
  lines,
  style,
  ...box
}: LinesProps & BoxProps): ReactNode {
  return (
    <Box flexDirection="column" flexShrink={0} {...box}>
      {lines.map((line, y) => (
        <Text key={y} wrap="truncate">
          {merged(line)
            .map(span => paint(span, style))
            .join('') || ' '}
        </Text>
      ))}
    </Box>
  );
}

export function Framed({
  colour = INK.faint,
  ...props
}: LinesProps & BoxProps & {colour?: Colour}): ReactNode {
  const names = {
    0: undefined,
    8: basicColour(colour),
    256: `ansi256(${colour})`,
  };
  return (
    <Lines
      {...props}
      borderStyle={symbolsOf(props.style).border}
      borderColor={names[props.style.colours]}
    />
  );
}
