import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * A ref for an area whose buttons give way to others. When the one that was used goes, the focus moves to the area's
 * last element with `data-focus`, as soon as there is one. An area inside it looks after its own.
 */
export function useFocusKeeper() {
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = area.current;
    if (!element) return;
    element.dataset.keepsFocus = "";
    const isOwn = (each: Element) => each.closest("[data-keeps-focus]") === element;
    let used: Element | undefined;
    const note = (event: Event) => {
      const target = event.target as Element;
      used = isOwn(target) ? target : undefined;
    };
    const observer = new MutationObserver(() => {
      if (!used || used.isConnected || document.activeElement !== document.body) return;
      [...element.querySelectorAll<HTMLElement>("[data-focus]")].findLast(isOwn)?.focus();
    });
    observer.observe(element, { childList: true, subtree: true });
    // Safari gives a button no focus when it is clicked.
    for (const kind of ["focusin", "click"]) element.addEventListener(kind, note, true);
    return () => observer.disconnect();
  }, []);
  return area;
}
