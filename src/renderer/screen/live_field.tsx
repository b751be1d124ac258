import {type ReactElement, type ReactNode, useMemo} from 'react';
import {shallow} from 'zustand/shallow';

import type {Display, View} from '../../controller/view.ts';
import type {Picture} from '../../games/core/scene.ts';
import {type Feed, Field} from '../field/field.tsx';
import {store} from '../store.ts';
import {useTheme} from '../theme.ts';

type Selector = (display: Display) => Picture | undefined;

function feedOf(select: Selector): Feed {
  return draw => {
    let shown: Picture | undefined;
    const show = ({display}: View): void => {
      const picture = display ? select(display) : undefined;
      if (picture && !shallow(picture, shown)) draw(picture);
      shown = picture;
    };
    show(store.getState());
    return store.subscribe(show);
  };
}

interface LiveFieldProps {
  /** The part of the display to draw. It must not change between renders. */
  readonly select: Selector;
  readonly framed?: boolean;
  readonly label?: string;
  readonly children?: ReactNode;
}

/** Cells that are drawn straight from the store, without React. */
export function LiveField(props: LiveFieldProps): ReactElement {
  const {select, framed = false, ...rest} = props;
  const feed = useMemo(() => feedOf(select), [select]);
  return <Field feed={feed} theme={useTheme()} framed={framed} {...rest} />;
}
