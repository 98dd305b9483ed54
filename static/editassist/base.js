// Decisions wait in localStorage until the server has answered them, so that an expired sign-in,
// a stopped server or leaving the page loses none. Sending one twice is harmless.
const outbox = {
  key: `editassist-outbox-${document.body.dataset.editor}`,
  read() {
    return JSON.parse(localStorage.getItem(this.key) ?? "{}");
  },
  set(path, values) {
    localStorage.setItem(this.key, JSON.stringify({ ...this.read(), [path]: values }));
  },
};

// 403 is a CSRF token from before the last sign-in.
const isAnswered = (status) => status > 0 && status < 500 && status !== 401 && status !== 403;

// A refused acceptance goes back on its card, or else waits behind a notice that leads there.
function giveBack(path, fields) {
  const card = document.querySelector(`[data-keep][action^="${path.split("?")[0]}"]`)?.closest(".card");
  const template = document.getElementById("refused");
  const form = template.content.firstElementChild.cloneNode(true);
  for (const [name, value] of fields) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  if (card) return htmx.ajax("POST", path, { source: card, target: card, swap: "outerHTML", values: new FormData(form) });
  form.setAttribute("action", path);
  form.addEventListener("submit", () => outbox.set(path, undefined));
  template.before(form);
}

async function sendOutbox() {
  const headers = { ...JSON.parse(document.body.getAttribute("hx-headers")), "HX-Request": "true" };
  const refused = new Map();
  let sent = false;
  for (const [path, values] of Object.entries(outbox.read())) {
    const body = new URLSearchParams(values);
    const reply = await fetch(path, { method: "POST", headers, body });
    if (!isAnswered(reply.status)) continue;
    if (reply.headers.has("EditAssist-Refused")) {
      body.set("redraw", "on"); // from now on it can only be shown, never accepted
      refused.set(path, [...body]);
    } else sent = true;
    outbox.set(path, refused.get(path));
  }
  if (sent) return location.reload();
  for (const [path, fields] of refused) await giveBack(path, fields);
}

document.addEventListener("htmx:beforeRequest", ({ detail }) => {
  if (detail.elt.closest("[data-keep]")) {
    const { path, formData } = detail.requestConfig;
    // Signing in again replaces the CSRF token.
    outbox.set(path, [...formData].filter(([name]) => name !== "csrfmiddlewaretoken"));
  }
});

document.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  const { status } = detail.xhr;
  if (isAnswered(status)) outbox.set(detail.requestConfig.path, undefined);
  document.getElementById("signed-out").hidden = status !== 401 && status !== 403;
  document.getElementById("offline").hidden = status < 500;
});

document.addEventListener("htmx:sendError", () => {
  document.getElementById("offline").hidden = false;
});

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const field = document.getElementById(button.dataset.copy);
  field.select();
  await navigator.clipboard.writeText(field.value);
  button.textContent = button.dataset.copied;
});

if (document.body.dataset.editor) sendOutbox();
