// Hides the items that do not match the filter. Without scripts, the page shows them all.
const filter = document.getElementById("filter");
if (filter) {
  const search = filter.querySelector("input");
  const choices = [...filter.querySelectorAll("select")];
  const items = [...document.querySelectorAll(".item")].map((element) => ({
    element,
    text: element.firstElementChild.textContent.toLowerCase(),
  }));
  const apply = () => {
    const words = search.value.toLowerCase().split(/\s+/);
    let shown = 0;
    for (const { element, text } of items) {
      const matches =
        words.every((word) => text.includes(word)) &&
        choices.every((choice) => !choice.value || element.dataset[choice.name] === choice.value);
      element.hidden = !matches;
      shown += matches ? 1 : 0;
    }
    filter.querySelector("output").value = `${shown} of ${items.length}`;
  };
  filter.addEventListener("input", apply);
  filter.hidden = false;
  apply();
}
