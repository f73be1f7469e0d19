// Small choices that the next visit starts with. They are only a convenience, so a browser may refuse to keep them.

export function preference(name: string): string | undefined {
  try {
    return localStorage.getItem(`bidsys-studio ${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function setPreference(name: string, value: string): void {
  try {
    localStorage.setItem(`bidsys-studio ${name}`, value);
  } catch {
    // The choice lasts for this visit alone.
  }
}
