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

async function sendOutbox() {
  const headers = { ...JSON.parse(document.body.getAttribute("hx-headers")), "HX-Request": "true" };
  let sent = false;
  for (const [path, values] of Object.entries(outbox.read())) {
    const reply = await fetch(path, { method: "POST", headers, body: new URLSearchParams(values) });
    if (!isAnswered(reply.status)) continue;
    outbox.set(path, undefined);
    sent = true;
  }
  if (sent) location.reload();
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
