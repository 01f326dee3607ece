import { Controller, Get, NotFoundException, Param, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { CairnError } from '#engine/contracts';
import { builtFile, type BuiltFile } from './built-files.js';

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
  "frame-ancestors 'none'",
].join('; ');

/** Serves the built console. Its files hold no data, so they need no credentials. */
@Controller()
export class ConsoleController {
  @Get()
  console(@Res() reply: FastifyReply): Promise<void> {
    return sendPage(reply, 'index.html');
  }

  @Get('docs')
  docs(@Res() reply: FastifyReply): Promise<void> {
    return sendPage(reply, 'docs.html');
  }

  @Get('console/:file')
  async file(@Param('file') name: string, @Res() reply: FastifyReply): Promise<void> {
    const file = await builtFile('console', name);
    if (!file) throw new NotFoundException('The console has no such file');
    // Each name holds a hash of the content.
    await send(reply, file, 'public, max-age=31536000, immutable');
  }
}

async function sendPage(reply: FastifyReply, name: string): Promise<void> {
  const page = await builtFile('.', name);
  if (!page) throw new CairnError('service_unavailable', 'The console is not built. Run "npm run build".');
  await send(reply, page, 'no-cache');
}

async function send(reply: FastifyReply, file: BuiltFile, cacheControl: string): Promise<void> {
  const gzipped = /\bgzip\b/.test(reply.request.headers['accept-encoding'] ?? '') && file.gzipped;
  await reply
    .headers({
      'content-type': file.mediaType,
      'cache-control': cacheControl,
      'content-security-policy': CONTENT_SECURITY_POLICY,
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'same-origin',
      vary: 'accept-encoding',
      ...(gzipped && { 'content-encoding': 'gzip' }),
    })
    .send(gzipped || file.bytes);
}
