import { useLayoutEffect, useReducer } from "preact/hooks";

/** A value that several parts of the page follow. */
export class Store<Value> {
  #listeners = new Set<() => void>();

  constructor(public value: Value) {}

  set(value: Value): void {
    if (value === this.value) return;
    this.value = value;
    for (const listener of [...this.#listeners]) listener();
  }

  /** Call `listener` after each change, until the function that this returns is called. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

/** A store's value. The component is drawn again when it changes. */
export function useStore<Value>(store: Store<Value>): Value {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const drawn = store.value;
  useLayoutEffect(() => {
    if (store.value !== drawn) redraw();
    return store.subscribe(redraw);
  }, [store, drawn]);
  return drawn;
}
