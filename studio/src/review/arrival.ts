// When a file has been opened or a review is ready, the focus moves to it, so that it is seen and announced.

import { useEffect, useRef } from "preact/hooks";
import { Store, useStore } from "../state/store.ts";

type Part = "pairs" | "report";

/** The part of a session that has just become ready, until its heading has taken the focus. */
export const arrival = new Store<{ session: string; part: Part } | undefined>(undefined);

/** A ref for the heading of a part. It leaves the focus with a visitor who is typing or choosing elsewhere. */
export function useArrival(session: string, part: Part) {
  const heading = useRef<HTMLHeadingElement>(null);
  const latest = useStore(arrival);
  useEffect(() => {
    if (latest?.session !== session || latest.part !== part) return;
    if (part === "pairs" || !document.activeElement?.matches("input, select")) {
      heading.current?.scrollIntoView({ block: part === "report" ? "start" : "nearest" });
      heading.current?.focus();
    }
    arrival.set(undefined);
  }, [latest, session, part]);
  return heading;
}
