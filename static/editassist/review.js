// The review page's keys and highlights. Every key presses a control that also works by itself.
const one = (selector, within = document) => within?.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const control = (action, within = document) => one(`[data-action="${action}"]`, within);
const activeCard = () => one(".card.active");

function showSource(lang) {
  for (const box of all("[data-source]")) box.hidden = box.dataset.source !== lang;
  for (const tab of all("[data-show-source]")) tab.ariaPressed = tab.dataset.showSource === lang;
}

function markRow(row) {
  if (!row) return;
  row.classList.add("active");
  const box = row.closest(".box-rows");
  box.scrollTop = row.offsetTop - box.clientHeight / 3;
}

function activate(card) {
  if (!card) return;
  for (const old of all(".active")) old.classList.remove("active");
  card.classList.add("active");
  const { lang, sourceRow, targetRow } = card.dataset;
  showSource(lang);
  markRow(one(`[data-source="${lang}"] [data-row="${sourceRow}"]`));
  markRow(one(`[data-target] [data-row="${targetRow}"]`));
}

function moveTo(card) {
  if (!card) return false;
  activate(card);
  card.focus({ preventScroll: true });
  card.scrollIntoView({ block: "nearest" });
  return true;
}

function following(selector) {
  const cards = all(".card");
  return cards.slice(cards.indexOf(activeCard()) + 1).find((card) => card.matches(selector));
}

function skip() {
  if (moveTo(following(".open"))) return;
  // Leaving would put off accepted changes, so that takes a key of its own.
  if (control("save")) control("save").focus();
  else control("next")?.click();
}

function undo() {
  const byTime = all(".card[data-decided]").sort((a, b) => a.dataset.decided.localeCompare(b.dataset.decided));
  (control("undo", activeCard()) ?? byTime.map((card) => control("undo", card)).findLast(Boolean))?.click();
}

function openDrawer(selector, firstControl) {
  const drawer = one(selector, activeCard());
  if (!drawer) return;
  drawer.open = true;
  drawer.scrollIntoView({ block: "nearest" });
  one(firstControl, drawer).focus();
}

function backOut() {
  for (const drawer of all(".choices details[open]")) drawer.open = false;
  activeCard()?.focus();
}

function search() {
  one(".filter-bar").open = true;
  one("#filter-q").focus();
}

const press = (action) => control(action, activeCard())?.click();

function accept() {
  if (one(".editor[open]", activeCard())) press("accept-edit");
  else if (control("accept", activeCard())?.disabled) keys.e();
  else press("accept");
}

// A decision that is still on its way belongs in the edit, and if it is refused the editor has to see why.
function save(refusal = ".card.active.open .errorlist") {
  if (one(".card .htmx-request")) setTimeout(save, 30, ".card.active .errorlist");
  else if (!one(refusal)) control("save")?.click();
}

const keys = {
  a: accept,
  x: () => press("keep"),
  e: () => openDrawer(".editor", "textarea"),
  r: () => openDrawer(".rejecter", "summary"),
  o: () => press(control("reference", activeCard()) ? "reference" : "source"),
  c: () => one("[type=checkbox]:not(:checked)", activeCard())?.click(),
  s: skip,
  u: undo,
  j: () => moveTo(following(".card")),
  k: () => moveTo(all(".card")[all(".card").indexOf(activeCard()) - 1]),
  w: save,
  n: () => control("next")?.click(),
  "/": search,
  "?": () => one("#shortcuts").showModal(),
};
for (let number = 1; number <= 7; number++) {
  keys[number] = () => one(".rejecter[open]", activeCard()) && press(`reason-${number}`);
}

// On a layout with no Latin letters, the key in the same place does the job.
const keyOf = (event) => (/^[ -~]$/.test(event.key) ? event.key : event.code.replace(/^(Key|Digit)/, "")).toLowerCase();

document.addEventListener("keydown", (event) => {
  if (!one(".workbench") || one("dialog[open]") || event.isComposing) return;
  if (event.key === "Escape") return backOut();
  const withControl = event.ctrlKey || event.metaKey;
  if (event.key === "Enter" && event.target.closest(".editor[open]") && (withControl || event.target.matches("input"))) {
    event.preventDefault();
    return press("accept-edit");
  }
  const isTyping = event.target.matches("textarea, select, input:not([type=checkbox])");
  if (isTyping || withControl || event.altKey || event.repeat || localStorage.shortcutsOff) return;
  if (!Object.hasOwn(keys, keyOf(event))) return;
  event.preventDefault();
  keys[keyOf(event)]();
});

function noteOpenedReference({ target }) {
  const box = one("[name=supported]", target.closest("[data-action=reference]")?.closest(".card") ?? null);
  if (box) box.checked = true;
}
document.addEventListener("auxclick", noteOpenedReference);
document.addEventListener("click", noteOpenedReference);

document.addEventListener("click", (event) => {
  // The second click of a double click would land on whatever has moved under the pointer.
  if (event.detail > 1 && event.target.closest(".card button, .card summary")) {
    event.preventDefault();
    return;
  }
  activate(event.target.closest(".card:not(.active)"));
  keys[event.target.closest("[data-key]")?.dataset.key]?.();
  const tab = event.target.closest("[data-show-source]");
  if (tab) showSource(tab.dataset.showSource);
}, true);

document.addEventListener("focusin", ({ target }) => activate(target.closest(".card:not(.active)")));

document.addEventListener("mouseover", ({ target }) => {
  const matched = target.closest("[data-matched]")?.dataset.matched.split(" ").filter(Boolean) ?? [];
  for (const row of all("[data-matched]")) {
    row.classList.toggle("hovered", row.dataset.matched.split(" ").some((number) => matched.includes(number)));
  }
});

let ownSummary = null;
document.addEventListener("input", ({ target }) => {
  if (target.id === "summary") ownSummary = target.value;
  if (target.id === "shortcuts-off") localStorage.shortcutsOff = target.checked ? "yes" : "";
});

const hasTyping = (within) =>
  within.matches("[data-typed], :has([data-typed])") ||
  all(".editor :is(textarea, [type=text])", within).some((box) => box.value !== box.defaultValue);

window.addEventListener("beforeunload", (event) => {
  if (hasTyping(document.body)) event.preventDefault();
});

// New findings must not wipe out what an editor is doing. The server shows them when they accept.
document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  const { target } = detail;
  const isInUse = one("details[open], [type=checkbox]:checked, .htmx-request", target) || !target.matches(".open");
  const isReplaced = target.matches(".card") && one(`#${target.id}`, detail.fragment);
  if (isReplaced && (isInUse || hasTyping(target))) detail.shouldSwap = false;
});

// Rendering ahead answers with another article's cards, which have no place on this page.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.elt.matches("[data-ahead]")) detail.shouldSwap = false;
});

function markRenderedChanges() {
  const before = new Set(all(".rendering:not([data-after]) tr").map((row) => row.textContent));
  for (const row of all("[data-after] tr")) row.classList.toggle("changed", !before.has(row.textContent));
}

function afterDecision(card) {
  // From here on, reloading and the back button return to this article.
  history.replaceState(null, "", one("[data-permalink]")?.dataset.permalink);
  if (ownSummary !== null && one("#summary")) one("#summary").value = ownSummary;
  moveTo(card);
  // The browser has closed it, since the old card's drawer of the same name was still open.
  one("[data-retype]", card)?.setAttribute("open", "");
  if (card.matches(".open")) one("[aria-invalid], .editor[open] textarea", card)?.focus();
  else if (!one(".errorlist", card)) moveTo(following(".open") ?? one(".card.open"));
  if (!one(".errorlist", card)) htmx.trigger(document.body, "decided");
}

let lastActiveId = null;
document.addEventListener("htmx:beforeOnLoad", () => {
  lastActiveId = activeCard()?.id;
});
document.addEventListener("htmx:afterSwap", ({ detail }) => {
  const card = detail.requestConfig.elt.closest(".card");
  if (card && detail.elt.id === card.id) afterDecision(detail.elt);
  else if (!activeCard()) activate(document.getElementById(lastActiveId));
  markRenderedChanges();
});

// A page that waits for a worker asks for itself until it has something to show.
async function reloadWhen(selector) {
  const html = await fetch(location.href).then((reply) => reply.text(), () => "");
  if (one(selector, new DOMParser().parseFromString(html, "text/html"))) location.reload();
  else setTimeout(reloadWhen, 1500, selector);
}

if (one("[data-reload-when]")) setTimeout(reloadWhen, 1000, one("[data-reload-when]").dataset.reloadWhen);
if (one("#shortcuts-off")) one("#shortcuts-off").checked = Boolean(localStorage.shortcutsOff);
activate(one(".card.open") ?? one(".card"));
markRenderedChanges();
