/** Binary search: the first index, starting at `low`, whose item is not less than `value`. */
export function lowerBound<Item>(sorted: ArrayLike<Item>, value: Item, low = 0): number {
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (sorted[middle]! < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
