import { SharedNotice } from "./SharedNotice.tsx";

export function Notices() {
  return (
    <div class="notices" aria-live="polite">
      <SharedNotice />
    </div>
  );
}
