export { accountOf } from './columns/account.js';
export { targetsOf } from './columns/targets.js';
export { isNumberWarning, numberWarnings } from './numbers.js';
export { reportCsv, type Reported } from './report.js';
export { readRoster, type Roster, type RosterRow } from './roster.js';
export { rowsNamed } from './sheets/grid.js';
export type { SheetFile } from './sheets/table.js';
