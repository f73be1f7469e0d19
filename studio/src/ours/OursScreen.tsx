export function OursScreen() {
  return null;
}
