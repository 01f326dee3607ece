import { mount } from './shell/mount.js';
import { App } from './shell/app.js';

mount(<App />);
