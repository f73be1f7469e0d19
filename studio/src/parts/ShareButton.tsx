/** Gives a link to what is on the screen. */
export function ShareButton({ label }: { label: string }) {
  return (
    <button type="button" onClick={() => navigator.clipboard.writeText(location.href)}>
      {label}
    </button>
  );
}
