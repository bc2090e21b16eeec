import { identity, memoize } from 'es-toolkit';
import type { StoredClaim } from '../../domain/claim';

/**
 * Decoding makes a new string for every value, such as the id in each link. The returned function replaces equal strings
 * with one copy, which saves memory and makes comparing them faster.
 */
export function createStringSharer(): (stored: StoredClaim) => void {
  const shared = memoize(identity) as <Text extends string>(text: Text) => Text;
  return (stored) => {
    const { claim, links = [] } = stored;
    claim.id = shared(claim.id);
    claim.kind = shared(claim.kind);
    claim.owner = shared(claim.owner);
    if (claim.source) claim.source.chat = shared(claim.source.chat);
    if (claim.source?.quote === claim.text) claim.source.quote = claim.text;
    stored.topic &&= shared(stored.topic);
    stored.sensitivity &&= shared(stored.sensitivity);
    for (const link of links) {
      link.earlier = shared(link.earlier);
      link.relation = shared(link.relation);
    }
  };
}
