// @ts-check
import { useLayoutEffect, useState } from "./vendor/hooks.mjs";

/** A value that lives outside the views, and redraws those that use it. @template T */
export class Shared {
  /** @type {Set<() => void>} */
  #users = new Set();

  /** @param {T} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {T} value */
  set(value) {
    if (value === this.value) return;
    this.value = value;
    for (const redraw of this.#users) redraw();
  }

  /** A hook: gives the value, and redraws the component when it changes. */
  use() {
    const [, redraw] = useState({});
    useLayoutEffect(() => {
      const user = () => redraw({});
      this.#users.add(user);
      return () => void this.#users.delete(user);
    }, [this]);
    return this.value;
  }
}
