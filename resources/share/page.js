"use strict";
const part = (id) => document.getElementById(id);
const steps = JSON.parse(part("steps").textContent);
let shown = 0;

function endOfLine(number) {
  while (!steps[number].endsLine) number = steps[number].forward;
  return number;
}

function rival(by) {
  const { rivals } = steps[shown];
  return rivals[rivals.indexOf(shown) + by] ?? shown;
}

const ways = {
  first: () => 0,
  back: () => steps[shown].back,
  forward: () => steps[shown].forward,
  last: () => endOfLine(shown),
};
const keys = {
  Home: ways.first,
  ArrowLeft: ways.back,
  ArrowRight: ways.forward,
  End: ways.last,
  ArrowUp: () => rival(-1),
  ArrowDown: () => rival(1),
};

function show(number) {
  const step = steps[(shown = number)];
  part("pieces").innerHTML = step.shapes.map((shape) => `<use href="#s${shape}"/>`).join("");
  for (const id of ["standing", "title", "comment", "remark"]) part(id).textContent = step[id];
  part("card").classList.toggle("fault", step.isFault);
  part("card").classList.toggle("estimate", step.isEstimate);
  for (const id in ways) part(id).setAttribute("aria-disabled", ways[id]() === shown);
  document.querySelector("[aria-current]")?.removeAttribute("aria-current");
  document.querySelector(`[data-step="${number}"]`)?.setAttribute("aria-current", "step");
}

for (const id in ways) part(id).addEventListener("click", () => show(ways[id]()));

part("moves").addEventListener("click", ({ target }) => {
  if (!target.dataset.step) return;
  show(Number(target.dataset.step));
  part("table").scrollIntoView({ block: "nearest" });
});

// A key that leads nowhere is left to scroll the page.
document.addEventListener("keydown", (event) => {
  const way = event.altKey || event.ctrlKey || event.metaKey ? null : keys[event.key];
  if (way && way() !== shown) {
    event.preventDefault();
    show(way());
  }
});

document.querySelector("nav").hidden = part("card").hidden = false;
show(0);
