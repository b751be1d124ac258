import type {ReactElement, ReactNode} from 'react';

import type {Display, View} from '../../controller/view.ts';
import type {Picture} from '../../games/core/scene.ts';
import {type Feed, Field} from '../field/field.tsx';
import {store} from '../store.ts';
import {useTheme} from '../theme.ts';

interface LiveFieldProps {
  /** The part of the display to draw. */
  readonly select: (display: Display) => Picture | undefined;
  readonly framed?: boolean;
  readonly label?: string;
  readonly children?: ReactNode;
}

const PARTS = ['grid', 'above', 'marks', 'joins'] as const;

/** Cells that are drawn straight from the store, without React. */
export function LiveField({select, ...rest}: LiveFieldProps): ReactElement {
  const feed: Feed = draw => {
    let shown: Picture | undefined;
    const show = ({display}: View): void => {
      const picture = display ? select(display) : undefined;
      const isNew = PARTS.some(part => picture?.[part] !== shown?.[part]);
      if (picture && isNew) draw(picture);
      shown = picture;
    };
    show(store.getState());
    return store.subscribe(show);
  };
  return <Field feed={feed} theme={useTheme()} framed={false} {...rest} />;
}
