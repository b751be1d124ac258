import {REPLAY_EXTENSION} from '../../games/core/replay_text.ts';

/**
 * What a browser adds to a replay's name. From plain HTTP, Chromium saves only
 * files whose extension is in `kSafeExtensions` (insecure_download_blocking.cc).
 */
export const DOWNLOAD_EXTENSION = '.json';

/** How a replay's name may end. A second download is `a.brickreplay (1).json`. */
export const REPLAY_EXTENSIONS = [REPLAY_EXTENSION, DOWNLOAD_EXTENSION];

/** The name under which a server's replay is downloaded. */
export function scoreFileName(id: number | string, isMatch = false): string {
  const kind = isMatch ? 'match' : 'score';
  return `${kind}-${id}${REPLAY_EXTENSION}${DOWNLOAD_EXTENSION}`;
}
