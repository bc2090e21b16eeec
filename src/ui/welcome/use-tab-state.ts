import { useState } from 'preact/hooks';

/** State that survives a reload of the tab. */
export function useTabState<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState<Value>(() => JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? initial);
  function store(next: Value): void {
    sessionStorage.setItem(key, JSON.stringify(next));
    setValue(next);
  }
  return [value, store];
}
