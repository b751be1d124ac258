import {freshSeed} from '../../games/core/random.ts';
import {demo, type Timeline} from '../play/timeline.ts';
import type {Services} from '../services.ts';
import {type TimelineNeeds, TimelineScreen} from './timeline.ts';

/** The autopilot at play in the menu's mode. Nothing of it is stored. */
export class WatchScreen extends TimelineScreen<Timeline> {
  protected readonly kind = 'watch';

  constructor(needs: TimelineNeeds & Pick<Services, 'selection'>) {
    const setup = {...needs.selection.choice, seed: freshSeed()};
    super(needs, setup, demo(setup));
  }

  protected again(): Timeline {
    return demo({...this.setup, seed: freshSeed()});
  }
}
