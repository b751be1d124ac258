import {Box} from 'ink';
import type {ReactNode} from 'react';

import type {FieldDisplay} from '../../controller/view.ts';
import {BORDER, wellSize} from '../layout.ts';
import {fieldLines} from '../lines/field.ts';
import type {Style} from '../style.ts';
import {Framed, Lines} from './lines.tsx';

/** The field in its frame, open at the top where pieces come from above it. */
export function Well({
  field,
  style,
}: {
  field: FieldDisplay;
  style: Style;
}): ReactNode {
  const lines = fieldLines(field, style);
  const above = field.above?.height ?? 0;
  return (
    <Box flexDirection="column" flexShrink={0} {...wellSize(field)}>
      <Lines
        lines={lines.slice(0, above)}
        style={style}
        marginLeft={BORDER / 2}
      />
      <Framed
        lines={lines.slice(above)}
        style={style}
        borderTop={above === 0}
      />
    </Box>
  );
}
