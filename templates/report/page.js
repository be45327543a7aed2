"use strict";
// Shows the rank that was clicked, or found by number, in the panel. Log text is only ever set as text.
const panel = document.getElementById("panel");

function show(cell) {
  document.querySelector(".chosen")?.classList.remove("chosen");
  cell.classList.add("chosen");
  document.getElementById("panel-name").textContent = cell.title;
  document.getElementById("panel-place").textContent = cell.dataset.place ?? "";
  document.getElementById("panel-text").textContent = cell.dataset.text ?? "It logged no error.";
  panel.hidden = false;
}

document.addEventListener("click", (event) => {
  const source = event.target.closest("[data-cell], .map button");
  if (source) show(source.dataset.cell ? document.getElementById("cell-" + source.dataset.cell) : source);
  if (event.target.id === "close") panel.hidden = true;
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") panel.hidden = true;
});

document.getElementById("find")?.addEventListener("input", (event) => {
  const cell = document.querySelector(`.map [data-rank="${CSS.escape(event.target.value)}"]`);
  if (cell) {
    show(cell);
    cell.scrollIntoView({ block: "nearest" });
  }
});
