import {
  type ReactElement,
  type RefObject,
  useEffect,
  useLayoutEffect,
  useState,
} from 'react';

import {FRAME} from '../../frame.ts';
import {t} from '../texts.ts';

/** Milliseconds. A game that is only slow still takes over when it comes. */
const PATIENCE = 10_000;

interface PlayerProps {
  readonly frame: RefObject<HTMLIFrameElement | null>;
  /** The replay file's text. */
  readonly file: string;
  onClose(): void;
  onRetry(): void;
}

/**
 * The game's own replay screen. A frame keeps its keys and styles to itself. It
 * is hidden until the game speaks, since it may hold an error page instead.
 */
export function Player({
  frame,
  file,
  onClose,
  onRetry,
}: PlayerProps): ReactElement {
  const [isReady, setReady] = useState(false);
  const [hasFailed, setFailed] = useState(false);

  useLayoutEffect(() => {
    const hear = ({source, origin, data}: MessageEvent): void => {
      const game = frame.current?.contentWindow;
      if (!game || source !== game || origin !== location.origin) return;
      if (data === FRAME.closed) onClose();
      if (data !== FRAME.ready) return;
      game.postMessage(file);
      setReady(true);
    };
    addEventListener('message', hear);
    return () => removeEventListener('message', hear);
  }, [file]);

  useEffect(() => {
    if (isReady) return frame.current?.contentWindow?.focus();
    const timer = setTimeout(() => setFailed(true), PATIENCE);
    return () => clearTimeout(timer);
  }, [isReady]);

  return (
    <div className="player">
      <iframe
        ref={frame}
        src={FRAME.address}
        title={t('web.replay')}
        className={isReady ? 'ready' : undefined}
        onLoad={({currentTarget: {contentDocument}}) => {
          if (!contentDocument?.getElementById('root')) setFailed(true);
        }}
      />
      {!isReady && (
        <div className="screen">
          <p role="status">{t(hasFailed ? 'web.noPlayer' : 'web.loading')}</p>
          {hasFailed && (
            <button className="rubber" onClick={onRetry}>
              {t('web.retry')}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
