export function PractiseScreen() {
  return null;
}
