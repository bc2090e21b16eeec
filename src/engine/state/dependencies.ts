import type { StoredClaim } from '../../domain/claim';
import { dependenciesOf } from '../../reconcile/build-memories';
import type { ClaimIndex } from './claim-index';
import { SetMap } from './set-map';

/** Which claims affect each other's memories: through a link other than `coexist`, an edit, or a settled conflict. */
export class Dependencies {
  private readonly dependents = new SetMap();

  constructor(private readonly claimIndex: ClaimIndex) {}

  add(stored: StoredClaim): void {
    for (const earlier of dependenciesOf(stored)) this.dependents.add(earlier, stored.claim.id);
  }

  delete(stored: StoredClaim): void {
    for (const earlier of dependenciesOf(stored)) this.dependents.delete(earlier, stored.claim.id);
  }

  /** The later claims that depend on this one, which need not be stored itself. */
  dependentsOf(id: string): StoredClaim[] {
    return this.dependents.get(id).map((later) => this.claimIndex.get(later)!);
  }

  /** Adds to `connected` all claims that are connected to `ids`. It does not search beyond a claim that is already there. */
  collect(ids: Iterable<string>, connected: Set<string>): Set<string> {
    const queue = [...ids];
    for (const id of queue) connected.add(id);
    // The queue grows during the loop.
    for (const id of queue) {
      const stored = this.claimIndex.get(id);
      for (const other of [...(stored ? dependenciesOf(stored) : []), ...this.dependents.get(id)]) {
        if (!connected.has(other)) queue.push(other);
        connected.add(other);
      }
    }
    return connected;
  }
}
