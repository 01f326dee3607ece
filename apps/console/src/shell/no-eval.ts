import { z } from 'zod';

// Zod tries `eval` as its first schema is made, which the page's security policy reports as a violation.
z.config({ jitless: true });
