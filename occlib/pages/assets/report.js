// The report's table of texts. Only one page of rows is in the document at a time.

const PAGE_SIZE = 50;
const CHOICES = ["label", "emotion", "status", "gold", "group", "rule"];

const byId = (id) => document.getElementById(id);
const count = (number) => number.toLocaleString("en");
const fold = (text) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'").toLowerCase();

const data = JSON.parse(byId("data").textContent);
const rows = data.rows.map(([where, text, emotion, label, status, gold, group, rule], number) => (
  { number, where, text, emotion, label, status, gold, group, rule }
));
const filters = byId("filters");
const bundles = new Map();
let found = rows;
let page = 0;

async function unpack(bundle) {
  const bytes = Uint8Array.from(atob(bundle), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}

async function traceOf(row) {
  const number = Math.floor(row.number / data.tracesPerBundle);
  if (!bundles.has(number)) bundles.set(number, unpack(data.bundles[number]));
  return (await bundles.get(number))[row.number % data.tracesPerBundle];
}

async function toggle(line, row) {
  const button = line.querySelector("button");
  const opening = button.getAttribute("aria-expanded") === "false";
  button.setAttribute("aria-expanded", opening);
  if (!opening) return line.nextElementSibling.remove();
  const opened = line.parentElement.insertRow(line.sectionRowIndex + 1);
  opened.className = "opened";
  const cell = opened.insertCell();
  cell.colSpan = line.cells.length;
  cell.innerHTML = await traceOf(row); // Markup from the trace renderer, which escaped the text.
}

function lineFor(row) {
  const line = byId("row").content.firstElementChild.cloneNode(true);
  const put = (selector, text, kind) => {
    const element = line.querySelector(selector);
    element.textContent = text;
    if (kind) element.classList.add(kind);
  };
  put(".where", row.where);
  put(".words span", row.text || "(empty)", !row.text && "soft");
  put(".emotion", row.emotion ?? row.status, !row.emotion && "soft");
  put(".label", row.label);
  if (row.gold) put(".gold", row.gold, row.gold === row.label ? "soft" : "differs");
  line.addEventListener("click", (event) => {
    const isSelecting = event.detail > 0 && line.contains(getSelection().anchorNode)
      && !getSelection().isCollapsed;
    if (!isSelecting) toggle(line, row);
  });
  return line;
}

function showPage(number) {
  const pages = Math.ceil(found.length / PAGE_SIZE);
  page = number;
  byId("rows").replaceChildren(...found.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map(lineFor));
  byId("pager").hidden = pages < 2;
  byId("page").textContent = `Page ${count(page + 1)} of ${count(pages)}`;
  byId("previous").setAttribute("aria-disabled", page === 0);
  byId("next").setAttribute("aria-disabled", page >= pages - 1);
}

// `counted` is how many texts of the whole file the figure that was clicked stands for.
function applyFilters(counted = 0) {
  const form = new FormData(filters);
  const words = fold(form.get("search")).split(/\s+/).filter(Boolean);
  const chosen = CHOICES.filter((key) => form.get(key)).map((key) => [key, form.get(key)]);
  found = rows.filter((row) =>
    chosen.every(([key, value]) => [row[key] ?? []].flat().some((own) => String(own) === value))
    && words.every((word) => (row.folded ??= fold(row.text)).includes(word)));
  const isFiltered = words.length + chosen.length > 0;
  const all = `${count(rows.length)} ${rows.length === 1 ? "text" : "texts"}`;
  byId("found").textContent =
    counted > found.length ? `${count(found.length)} listed here, of ${count(counted)} in the file`
    : isFiltered ? `${count(found.length)} of ${all}`
    : all;
  byId("clear").hidden = !isFiltered;
  showPage(0);
}

function goToTexts() {
  byId("texts-title").focus({ preventScroll: true });
  byId("texts").scrollIntoView();
}

filters.addEventListener("input", () => applyFilters());
filters.addEventListener("submit", (event) => event.preventDefault());
byId("clear").addEventListener("click", () => {
  filters.reset();
  applyFilters();
  goToTexts();
});
for (const [id, step] of [["previous", -1], ["next", 1]]) {
  byId(id).addEventListener("click", ({ target }) => {
    if (target.getAttribute("aria-disabled") === "true") return;
    showPage(page + step);
    goToTexts();
  });
}
for (const lead of document.querySelectorAll("[data-filter]")) {
  lead.addEventListener("click", () => {
    filters.reset();
    for (const [key, value] of Object.entries(JSON.parse(lead.dataset.filter))) {
      filters.elements[key].value = value;
    }
    applyFilters(Number(lead.dataset.count));
    goToTexts();
  });
}
applyFilters();
