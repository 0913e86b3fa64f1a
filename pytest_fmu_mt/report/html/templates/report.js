"use strict";

const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const failures = all('details[data-outcome="failed"], details[data-outcome="error"]');

async function unpackPlots(test) {
  const holder = test.querySelector("[data-packed]");
  if (!holder) return;
  const bytes = Uint8Array.from(atob(holder.dataset.packed), (character) => character.charCodeAt(0));
  delete holder.dataset.packed;
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  holder.innerHTML = await new Response(stream).text();
}

function setUpFilters(section) {
  const form = section.querySelector("form");
  const tests = all("details", section);
  const texts = new Map(
    tests.map((test) => [test, `${test.parentElement.firstElementChild.textContent} ${test.textContent}`.toLowerCase()]),
  );
  const shown = () => tests.filter((test) => !test.hidden);

  function filter() {
    const words = form.elements.words.value.toLowerCase().split(/\s+/);
    const outcomes = new FormData(form).getAll("outcome");
    for (const test of tests) {
      test.hidden = !outcomes.includes(test.dataset.outcome) || !words.every((word) => texts.get(test).includes(word));
    }
    for (const group of all("article", section)) group.hidden = !group.querySelector("details:not([hidden])");
    const count = shown().length;
    section.querySelector(".shown").textContent = count < tests.length ? `Showing ${count} of ${tests.length} tests` : "";
  }

  form.hidden = false;
  form.addEventListener("input", filter);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.elements.open.addEventListener("click", () => shown().forEach((test) => (test.open = true)));
  form.elements.close.addEventListener("click", () => tests.forEach((test) => (test.open = false)));
  for (const test of tests) test.addEventListener("toggle", () => test.open && unpackPlots(test));
}

function clearFilters(form) {
  form.reset();
  form.dispatchEvent(new Event("input"));
}

function reveal(hash) {
  const test = document.getElementById(hash.slice(1));
  if (!test?.matches("details")) return;
  if (test.hidden) clearFilters(test.closest("section").querySelector("form"));
  test.open = true;
  test.scrollIntoView();
  test.firstElementChild.focus({ preventScroll: true });
}

function moveFocus(step) {
  const rows = all(".tests details:not([hidden]) > summary");
  const current = rows.indexOf(document.activeElement.closest("details")?.firstElementChild);
  rows[Math.max(0, Math.min(rows.length - 1, current + step))]?.focus();
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("[type=search]")) {
    if (event.key === "Enter") event.target.closest("section").querySelector("details:not([hidden]) > summary")?.focus();
    else if (event.key === "Escape") clearFilters(event.target.form);
    else return;
  } else if (event.key === "/") (event.target.closest(".tests") ?? document).querySelector("[type=search]")?.focus();
  else if (event.key === "j") moveFocus(1);
  else if (event.key === "k") moveFocus(-1);
  else return;
  event.preventDefault();
}

// Printing cannot wait for plots, so those of failures are unpacked ahead of it.
async function preparePrinting() {
  let opened = [];
  addEventListener("beforeprint", () => {
    opened = failures.filter((test) => !test.open);
    opened.forEach((test) => (test.open = true));
  });
  addEventListener("afterprint", () => opened.forEach((test) => (test.open = false)));
  for (const test of failures) await unpackPlots(test);
}

all(".tests").forEach(setUpFilters);
document.addEventListener("keydown", onKey);
document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="#"]');
  // After the browser's own jump, which would take the focus away again.
  if (link) setTimeout(reveal, 0, link.hash);
});
addEventListener("hashchange", () => reveal(location.hash));
reveal(location.hash);
preparePrinting();
