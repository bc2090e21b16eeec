import { uniq } from 'es-toolkit';
import { fullText, labelsOf, type TextWithContext } from '../../domain/claim';
import type { Embedding, Model } from '../../domain/model';
import { blend, quantise } from '../../search/vectors';
import { termsOf } from '../../text/terms';
import type { Context } from '../context';

const EMBEDDED_AT_ONCE = 16;
/** The share of a claim's vector that comes from reading it with its context. */
const CONTEXT_SHARE = 0.6;

/** A claim is found both by its own words and by its context. */
export async function embedClaims(model: Model, claims: TextWithContext[]): Promise<Embedding[]> {
  const texts = uniq(claims.flatMap((claim) => [claim.text, fullText(claim)]));
  const embeddings = texts.length > 0 ? await model.embed(texts, 'bulk') : [];
  return claims.map((claim) => {
    const [own, whole] = [embeddings[texts.indexOf(claim.text)]!, embeddings[texts.indexOf(fullText(claim))]!];
    const saysLittle = claim.context?.assistant && termsOf(claim.text).length < 5;
    if (saysLittle || own === whole) return whole;
    const isSensitiveByContext = own.sensitivity === 'ordinary' && whole.sensitivity !== 'ordinary';
    return {
      ...own,
      vector: blend(own.vector, whole.vector, CONTEXT_SHARE),
      sensitivity: isSensitiveByContext ? 'sensitive' : own.sensitivity,
    };
  });
}

/** Gives vectors and labels to claims that were typed, or embedded by an older model. */
export async function embedSome(context: Context): Promise<void> {
  const { claimIndex } = (await context.state()).graph;
  const claims = [...claimIndex.unembedded].slice(-EMBEDDED_AT_ONCE).map((id) => claimIndex.get(id)!.claim);
  const embeddings = await embedClaims(context.model, claims);
  await context.change(({ state: { graph } }) => {
    for (const [i, embedding] of embeddings.entries()) {
      const stored = graph.claimIndex.get(claims[i]!.id);
      // Its context may have been forgotten meanwhile.
      if (!stored || fullText(stored.claim) !== fullText(claims[i]!)) continue;
      graph.update(stored, { ...labelsOf(embedding), stale: true });
      graph.claimIndex.setVector(stored.claim.id, quantise(embedding.vector));
    }
  });
}
