import type {ReactElement} from 'react';

import type {QrCode} from '../controller/view.ts';

/** Black on white in every theme, since cameras expect that. */
export function QrPicture({
  modules,
  label,
}: Pick<QrCode, 'modules' | 'label'>): ReactElement {
  const size = modules.length;
  const squares = modules.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      className="qr"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      role="img"
      aria-label={label}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}
