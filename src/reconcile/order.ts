import type { Claim } from '../domain/claim';

/** Message order, with ties broken so that it never depends on the order of arrival. Undated claims come first. */
export const byMessageOrder = (a: Claim, b: Claim): number =>
  Number(!a.undated) - Number(!b.undated) ||
  a.at - b.at ||
  (a.source?.start ?? 0) - (b.source?.start ?? 0) ||
  Number(a.id > b.id) - Number(a.id < b.id);
