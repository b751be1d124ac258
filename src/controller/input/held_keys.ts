/** Every key, gamepad button and button on the case that is down. */
export class HeldKeys {
  /** In the order that they went down; false for one that has done its job. */
  private readonly down = new Map<string, boolean>();

  get all(): string[] {
    return [...this.down.keys()];
  }

  /** Those that a game should take for its buttons. */
  get live(): string[] {
    return this.all.filter(key => this.down.get(key));
  }

  /** Returns false for the system's repeat of a key that is down. */
  press(key: string): boolean {
    if (this.down.has(key)) return false;
    this.down.set(key, true);
    return true;
  }

  /** Returns whether it was down. */
  release(key: string): boolean {
    return this.down.delete(key);
  }

  /** Keeps the keys that match from the game until they are pressed anew. */
  spend(matches: (key: string) => boolean): void {
    for (const key of this.all.filter(matches)) this.down.set(key, false);
  }

  /** The releases that follow will match no press, and so do nothing. */
  clear(): void {
    this.down.clear();
  }
}
