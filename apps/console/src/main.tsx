import { mount } from './shell/mount.js';
import { FramedStudio } from './embed/framed-studio.js';
import { App } from './shell/app.js';
import { isFramed } from './shell/location.js';

mount(isFramed ? <FramedStudio /> : <App />);
