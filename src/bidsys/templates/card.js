// The sizes suit Arial. Where a wider font stands in for it, the text shrinks until each side fits.
for (const side of document.querySelectorAll("main")) {
  const columns = side.querySelector(".columns");
  const room = parseFloat(getComputedStyle(columns).minHeight) + 1;
  let size = parseFloat(getComputedStyle(side).fontSize);
  while (columns.offsetHeight > room && size > 6) {
    size -= 0.2;
    side.style.fontSize = `${size}px`;
  }
}
// Only now may a narrow screen rearrange the card: the sizes above are for paper.
document.body.className = "fitted";
