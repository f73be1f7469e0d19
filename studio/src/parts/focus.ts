import { useEffect, useRef } from "preact/hooks";

/**
 * A ref for an area whose buttons give way to others. When the one that was used goes, the focus moves to the area's
 * last element with `data-focus`, as soon as there is one.
 */
export function useFocusKeeper() {
  const area = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = area.current;
    if (!element) return;
    let used: Element | undefined;
    const note = (event: Event) => {
      used = event.target as Element;
    };
    const observer = new MutationObserver(() => {
      if (!used || used.isConnected || document.activeElement !== document.body) return;
      [...element.querySelectorAll<HTMLElement>("[data-focus]")].at(-1)?.focus();
    });
    observer.observe(element, { childList: true, subtree: true });
    // Safari gives a button no focus when it is clicked.
    for (const kind of ["focusin", "click"]) element.addEventListener(kind, note, true);
    return () => observer.disconnect();
  }, []);
  return area;
}
