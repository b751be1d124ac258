import {
  type ReactElement,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';

import {
  labelled,
  modeName,
  variantName,
} from '../../../controller/texts/phrases.ts';
import {formatBest, formatDate} from '../../../online/text/format.ts';
import {scoreFileName} from '../../../online/text/replay_names.ts';
import {leaveReplay, type LinkedReplay} from '../browser.ts';
import {t} from '../texts.ts';
import {type LoadedReplay, useReplay} from './loading.ts';
import {Player} from './player.tsx';

function Title({entry, mode, names}: LoadedReplay): ReactElement {
  const facts = entry && [
    labelled(t, `web.${entry.metric}`, formatBest(entry.metric, entry.best)),
    variantName(t, entry.variant, mode),
    formatDate(entry.date, t.language),
    ...(entry.ranking === 'programs' ? [t('web.programs')] : []),
  ];
  return (
    <>
      <h2 id="replay">
        {modeName(t, mode)}{' '}
        <bdi>{entry?.nickname ?? names?.filter(Boolean).join(' · ')}</bdi>
      </h2>
      <p className="note">{facts?.join(' · ')}</p>
    </>
  );
}

/** Saves the copy that is playing, so it works while the server is away. */
function Download({name, file}: {name: string; file: string}): ReactElement {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const url = URL.createObjectURL(
      new Blob([file], {type: 'application/json'}),
    );
    setAddress(url);
    return () => URL.revokeObjectURL(url);
  }, [file]);
  return (
    <a className="rubber" href={address} download={name}>
      {t('web.download')}
    </a>
  );
}

export function ReplayDialog(link: LinkedReplay): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const frame = useRef<HTMLIFrameElement>(null);
  const [attempt, setAttempt] = useState(0);
  const replay = useReplay(link);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    // Only a dialog that is closed, not just removed, gives the focus back.
    return () => element.close();
  }, []);

  const close = (): void => dialog.current?.close();
  const fileName = scoreFileName(link.id, link.isMatch);
  const isAbsent = typeof replay === 'string';
  return (
    <dialog
      ref={dialog}
      aria-labelledby="replay"
      onClose={leaveReplay}
      // Only the frame hears the replay's keys, so no click may take the focus.
      onMouseDown={event => {
        if (!frame.current) return;
        event.preventDefault();
        frame.current.contentWindow?.focus();
      }}
    >
      <hgroup>
        {isAbsent ? (
          <h2 id="replay">{t('web.replay')}</h2>
        ) : (
          <Title {...replay} />
        )}
      </hgroup>
      {!isAbsent && <Download name={fileName} file={replay.file} />}
      <button className="rubber" onClick={close}>
        {t('web.close')}
      </button>
      {isAbsent ? (
        <p className="screen" role="status">
          {t(`web.${replay}`)}
        </p>
      ) : (
        <Player
          key={attempt}
          frame={frame}
          file={replay.file}
          onClose={close}
          onRetry={() => setAttempt(attempt + 1)}
        />
      )}
    </dialog>
  );
}
