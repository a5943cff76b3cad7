// The live page. The server renders every part; this asks for them and puts them in place.

const MILLISECONDS_BETWEEN_POLLS = 100;
const TYPING_PAUSE = 120;

const byId = (id) => document.getElementById(id);
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const text = byId("text");
const target = byId("target");
const shown = new Map(); // The HTML that each part was last given.
const toggled = new Map(); // Whether each fold that the reader has clicked is open.
let state = { version: "", texts: [] };
let litEvent = null;
let isReading = false;
let isOutdated = false;
let typing;

const foldName = (details) => details.id || details.className;

// Markup comes from the server's templates, which escaped every text in it.
function fill(parts) {
  const focused = document.activeElement;
  for (const [id, html] of Object.entries(parts)) {
    if (shown.get(id) === html) continue;
    shown.set(id, html);
    byId(id).innerHTML = html;
    for (const details of byId(id).querySelectorAll("details")) {
      details.open = toggled.get(foldName(details)) ?? details.open;
    }
  }
  if (focused.isConnected) return;
  const twin = byId(focused.id) ?? byId(focused.closest("details")?.id)?.querySelector("summary");
  twin?.focus({ preventScroll: true });
}

async function readOnce() {
  const response = await fetch("reading", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ text: text.value, why_not: target.value || null, event: litEvent }),
  });
  byId("refusal").hidden = response.ok;
  if (response.ok) {
    const reading = await response.json();
    fill(reading.html);
    byId("verdict").textContent = reading.verdict;
  } else {
    fill({ trace: "", answer: "", tree: "", tables: "" });
    byId("refusal").textContent = response.status === 413
      ? "This text is too long for the live page. Try a part of it."
      : "The server could not read this text. Its terminal says why.";
  }
}

// One request at a time, so that answers cannot pile up or overtake each other.
async function read() {
  isOutdated = true;
  if (isReading) return;
  isReading = true;
  try {
    while (isOutdated) {
      isOutdated = false;
      await readOnce();
    }
  } catch {
    isOutdated = true; // The next poll that is answered tries again.
  } finally {
    isReading = false;
  }
}

function offer(names) {
  const chosen = target.value;
  const options = [...new Set([...names, chosen])].filter(Boolean).map((name) => new Option(name, name));
  target.replaceChildren(target.options[0], ...options);
  target.value = chosen;
}

async function poll() {
  const response = await fetch(`state?seen=${state.version}`);
  if (response.status !== 204) {
    const before = state;
    state = await response.json();
    fill(state.html);
    if (String(state.targets) !== String(before.targets)) offer(state.targets);
    isOutdated ||= state.rules !== before.rules;
  }
  if (isOutdated) read();
}

text.addEventListener("input", () => {
  litEvent = null;
  clearTimeout(typing);
  typing = setTimeout(read, TYPING_PAUSE);
});
target.addEventListener("change", read);
byId("tables").addEventListener("change", (event) => {
  litEvent = Number(event.target.value);
  read();
});
byId("changes").addEventListener("click", (event) => {
  const button = event.target.closest("[data-text]");
  if (!button) return;
  text.value = state.texts[button.dataset.text];
  text.scrollIntoView({ block: "nearest" });
  litEvent = null;
  read();
});
document.addEventListener("click", (event) => {
  const details = event.target.closest("summary")?.parentElement;
  if (details) toggled.set(foldName(details), !details.open);
});

text.setSelectionRange(text.value.length, text.value.length);
for (;;) {
  const isAnswered = await poll().then(() => true, () => false);
  byId("offline").hidden = isAnswered;
  await pause(isAnswered ? MILLISECONDS_BETWEEN_POLLS : 1000);
}
