import { quantise } from '../../search/vectors';
import type { Context } from '../context';

const EMBEDDED_AT_ONCE = 16;

/** Gives vectors and topics to claims that were typed, or embedded by an older model. */
export async function embedSome(context: Context): Promise<void> {
  const { shelf } = (await context.state()).ledger;
  const claims = [...shelf.unembedded].slice(-EMBEDDED_AT_ONCE).map((id) => shelf.get(id)!.claim);
  const embeddings = await context.model.embed(
    claims.map(({ text }) => text),
    'bulk',
  );
  await context.change(({ state: { ledger } }) => {
    for (const [i, { vector, topic }] of embeddings.entries()) {
      const entry = ledger.shelf.get(claims[i]!.id);
      if (!entry) continue;
      ledger.shelf.setVector(entry.claim.id, quantise(vector));
      ledger.update(entry, { topic, stale: true });
    }
  });
}
