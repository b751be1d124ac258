import {storeContract} from './contract/index.ts';
import {open, scratch} from './support.ts';

storeContract({scratch, open});
