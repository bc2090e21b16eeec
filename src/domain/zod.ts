import { z } from 'zod';

// Extension pages forbid `eval`. Zod tries to use it unless this is set before the first schema is created.
z.config({ jitless: true });

export { z };
