// Actions that any pipeline may use, so that many need no worker. docs/actions.md describes them.
export { callHttp } from './http/call-http.js';
export { settingOfDestination } from './http/destinations.js';
export { askModel } from './model/ask-model.js';
