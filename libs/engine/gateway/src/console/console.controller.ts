import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream';
import { createGzip } from 'node:zlib';
import { mime, send } from '@fastify/send';
import { Controller, NotFoundException, Param, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { CairnError, routes } from '#engine/contracts';
import { Platform } from '#engine/runtime';
import { accessSettings } from '../access/settings.js';
import { Serves } from '../http/serves.js';

const BUILD = join(dirname(createRequire(import.meta.url).resolve('#package')), 'dist/console');

// The library's table predates RFC 9239.
mime.define({ 'text/javascript': ['js'] }, true);

/** Nothing inline and nothing from elsewhere, so text that slipped into the page could neither run nor call out. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' blob:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Serves the built console. Its files hold no data, so they need no credentials. */
@Controller()
export class ConsoleController {
  private readonly shops: string[];

  constructor({ settings }: Platform) {
    this.shops = accessSettings(settings).CAIRN_CORS_ORIGINS;
  }

  @Serves(routes.console)
  console(@Res() reply: FastifyReply): Promise<void> {
    return sendPage(reply, 'index.html');
  }

  /** The same page, which shows only the Studio at this address. */
  @Serves(routes.embed)
  embed(@Res() reply: FastifyReply): Promise<void> {
    return sendPage(reply, 'index.html', this.shops);
  }

  @Serves(routes.docs)
  docs(@Res() reply: FastifyReply): Promise<void> {
    return sendPage(reply, 'docs.html');
  }

  @Serves(routes.consoleFile)
  async file(@Param('file') name: string, @Res() reply: FastifyReply): Promise<void> {
    // Each name holds a hash of the content.
    const isSent = await sendFile(reply, join(BUILD, 'console'), name, 'public, max-age=31536000, immutable');
    if (!isSent) throw new NotFoundException('The console has no such file');
  }
}

async function sendPage(reply: FastifyReply, name: string, framedBy: string[] = []): Promise<void> {
  if (!(await sendFile(reply, BUILD, name, 'no-cache', framedBy)))
    throw new CairnError('service_unavailable', 'The console is not built. Run "npm run build".');
}

/** False if the folder has no such file. */
async function sendFile(
  reply: FastifyReply,
  root: string,
  name: string,
  cacheControl: string,
  framedBy: string[] = [],
): Promise<boolean> {
  // npm gives every file of a package the same date, so dates cannot tell one release's page from another's.
  const options = {
    root,
    index: false,
    acceptRanges: false,
    cacheControl: false,
    etag: false,
    lastModified: false,
  };
  const { type, statusCode, headers, stream } = await send(
    reply.request.raw,
    encodeURIComponent(name),
    options,
  );
  if (type !== 'file') return false;
  const isGzipped = statusCode === 200 && /\bgzip\b/.test(reply.request.headers['accept-encoding'] ?? '');
  reply.code(statusCode).headers({
    ...headers,
    'cache-control': cacheControl,
    'content-security-policy': `${CONTENT_SECURITY_POLICY}; frame-ancestors ${framedBy.join(' ') || "'none'"}`,
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'same-origin',
    vary: 'accept-encoding',
  });
  if (isGzipped) reply.removeHeader('content-length').header('content-encoding', 'gzip');
  await reply.send(isGzipped ? pipeline(stream, createGzip(), () => undefined) : stream);
  return true;
}
