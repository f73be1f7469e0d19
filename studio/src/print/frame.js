// Runs in the preview's frame. The frame has an origin of its own, so the studio can only ask it to print itself.
addEventListener("message", (event) => {
  if (event.source === parent && event.data === "print") print();
});
addEventListener("keydown", (event) => {
  if ((event.ctrlKey || event.metaKey) && event.key === "p") {
    event.preventDefault();
    print();
  }
});
