import { z } from 'zod';

// Extension pages forbid `eval`, which zod tries unless it is told so before the first schema is made.
z.config({ jitless: true });

export { z };
