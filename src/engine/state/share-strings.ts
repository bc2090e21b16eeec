import type { StoredClaim } from '../../domain/claim';

/**
 * Decoding makes a new string for every value, such as the id in each link. The returned function replaces equal strings
 * with one copy, which saves memory and makes comparing them faster.
 */
export function createStringSharer(): (stored: StoredClaim) => void {
  const copies = new Map<string, string>();
  function shared<Text extends string>(text: Text): Text {
    const copy = copies.get(text) as Text | undefined;
    if (copy === undefined) copies.set(text, text);
    return copy ?? text;
  }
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
