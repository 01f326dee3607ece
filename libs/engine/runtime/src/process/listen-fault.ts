import { CairnError, isFields, messageOf } from '#engine/contracts';

export function listenFault(error: unknown, host: string, port: number, setting = 'CAIRN_PORT'): unknown {
  if (!isFields(error) || error.syscall !== 'listen') return error;
  const cause = error.code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${messageOf(error)})`;
  return new CairnError('port_unusable', `Port ${port} on ${host} ${cause}. Set ${setting} to another.`, {
    cause: error,
  });
}
