import { mount } from '../shell/mount.js';
import { Reference } from './reference.js';

mount(<Reference />);
