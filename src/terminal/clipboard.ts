/** OSC 52 asks the terminal to set its clipboard. None says whether it did. */
export async function copy(text: string): Promise<'asked'> {
  process.stdout.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  return 'asked';
}
