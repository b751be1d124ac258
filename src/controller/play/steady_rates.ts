import type {Figure} from '../../games/core/mode.ts';
import type {Scene} from '../../games/core/scene.ts';

function secondOf({players}: Scene): number {
  return Math.floor(players[0].stats.time / 1000);
}

/**
 * Holds a game's rates still for a second at a time. They would otherwise
 * change with every key, too fast to read, and be drawn again each time.
 */
export class SteadyRates {
  private readonly names: readonly string[];

  constructor(
    figures: readonly Figure[],
    private held: Scene,
  ) {
    const rates = figures.filter(({format}) => format === 'rate');
    this.names = rates.map(({name}) => name);
  }

  follow(scene: Scene): void {
    const isDue = secondOf(scene) !== secondOf(this.held);
    if (isDue || scene.status !== 'playing') this.held = scene;
  }

  /** The scene, with the rates that are held. */
  applyTo(scene: Scene): Scene {
    if (this.names.length === 0) return scene;
    const players = scene.players.map(({score, stats}, seat) => {
      const held = this.held.players[seat].stats;
      const rates = this.names.map(name => [name, held[name]]);
      return {score, stats: {...stats, ...Object.fromEntries(rates)}};
    });
    return {...scene, players};
  }
}
