import type { Claim } from '../domain/claim';

/** Message order, made total so that the result never depends on the order of arrival. */
export const byMessageOrder = (a: Claim, b: Claim): number =>
  a.at - b.at || (a.source?.start ?? 0) - (b.source?.start ?? 0) || Number(a.id > b.id) - Number(a.id < b.id);
