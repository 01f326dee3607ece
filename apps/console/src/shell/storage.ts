export interface Slot {
  read: () => string | null;
  /** Null or an empty text clears it. */
  write: (value: string | null) => void;
}

/** A place in the browser's storage. Where storage is forbidden or full, it just forgets. */
export function slot(storage: 'localStorage' | 'sessionStorage', name: string): Slot {
  const key = `cairn.${name}`;
  return {
    read() {
      try {
        return window[storage].getItem(key);
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        if (value) window[storage].setItem(key, value);
        else window[storage].removeItem(key);
      } catch {
        return;
      }
    },
  };
}
