import type { Claim } from '../domain/claim';

/** Message order, made total so that it never depends on the order of arrival. What has no date comes first. */
export const byMessageOrder = (a: Claim, b: Claim): number =>
  Number(!a.undated) - Number(!b.undated) ||
  a.at - b.at ||
  (a.source?.start ?? 0) - (b.source?.start ?? 0) ||
  Number(a.id > b.id) - Number(a.id < b.id);
