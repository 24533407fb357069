// Choices that are not confirmed yet: a lifted card, a gap, an order. They never leave the browser.

let picked = {};

export function followPicks() {
  addEventListener("click", (event) => {
    const button = event.target.closest("[data-picks]");
    if (button) pick(button);
  });
}

export function pick(button, mayDrop = true) {
  const { dataset, value } = button;
  const values = picked[dataset.picks] ?? [];
  const others = "inTurn" in dataset ? values.filter((each) => each !== value) : [];
  picked[dataset.picks] = values.includes(value) && mayDrop ? others : [...others, value];
  showPicks();
}

export function refreshPicks() {
  picked = {};
}

export function showPicks() {
  const present = {};
  for (const button of document.querySelectorAll("[data-picks]")) {
    const group = button.dataset.picks;
    const place = (picked[group] ?? []).indexOf(button.value) + 1;
    button.setAttribute("aria-pressed", place > 0);
    button.dataset.place = place || "";
    if (place) present[group] = picked[group].join();
  }
  for (const follower of document.querySelectorAll("[data-follows]")) {
    const children = [...follower.children];
    const having = (when) => children.find((child) => child.dataset.when === when);
    const shown = having(present[follower.dataset.follows]) ?? having("");
    for (const child of children) child.hidden = child !== shown;
  }
}
