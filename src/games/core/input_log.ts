import {type Edge, type LoggedInput, UserAction} from './actions.ts';

const LETTERS: Readonly<Record<LoggedInput['action'], string>> = {
  [UserAction.Terminate]: 'Q',
  [UserAction.Left]: 'L',
  [UserAction.Right]: 'R',
  [UserAction.Up]: 'U',
  [UserAction.Down]: 'D',
  [UserAction.Action]: 'A',
  [UserAction.SoftDrop]: 'S',
  [UserAction.RotateBack]: 'B',
  [UserAction.RotateHalf]: 'F',
  [UserAction.HoldPiece]: 'H',
  [UserAction.Undo]: 'Z',
};
const SIGNS: Readonly<Record<Edge, string>> = {
  press: '+',
  hold: '=',
  release: '-',
};

/** How each seat writes an action's letter. */
const SPELLINGS: ReadonlyArray<(letter: string) => string> = [
  letter => letter,
  letter => letter.toLowerCase(),
  letter => `3${letter}`,
  letter => `4${letter}`,
];

const EDGE_OF = new Map(
  Object.entries(SIGNS).map(([edge, sign]) => [sign, edge as Edge]),
);
const BUTTON_OF = new Map(
  Object.entries(LETTERS).flatMap(([action, letter]) =>
    SPELLINGS.map((spell, player) => [
      spell(letter),
      {player, action: Number(action)},
    ]),
  ),
);

function isDigit(character: string): boolean {
  return character >= '0' && character <= '9';
}

/**
 * Writes the inputs from index `from` on, such as `350+L80-L`: for each, the
 * milliseconds since the one before, its edge and its button. The texts of
 * successive stretches of a log join into the text of the whole.
 */
export function encodeInputs(inputs: readonly LoggedInput[], from = 0): string {
  let text = '';
  for (let i = from; i < inputs.length; i++) {
    const {time, player, action, edge} = inputs[i];
    const gap = time - (i > 0 ? inputs[i - 1].time : 0);
    text += `${gap || ''}${SIGNS[edge]}${SPELLINGS[player](LETTERS[action])}`;
  }
  return text;
}

/** Reads `encodeInputs`' text. Throws a `SyntaxError` at the first flaw. */
export function decodeInputs(text: string): LoggedInput[] {
  const inputs: LoggedInput[] = [];
  let time = 0;
  for (let at = 0; at < text.length;) {
    let gap = 0;
    for (; isDigit(text[at]); at++) {
      gap = gap * 10 + Number(text[at]);
    }
    const edge = EDGE_OF.get(text[at++]);
    const name = isDigit(text[at]) ? text[at++] + text[at++] : text[at++];
    const button = BUTTON_OF.get(name);
    if (!edge || !button) {
      throw new SyntaxError(`input ${inputs.length + 1} is not readable`);
    }
    time += gap;
    inputs.push({time, player: button.player, action: button.action, edge});
  }
  return inputs;
}
