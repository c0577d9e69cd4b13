// The report: read it, sign it, and verify it.

import { address, ask, request } from "../api.js";
import { button, counted, day, field, fill, h, select, titled, worded } from "../dom.js";
import { badge, form, jobState, outcome } from "../widgets.js";
import { blindNotice } from "./results.js";

const FACTS = { passed: ["OK", "pass"], noted: ["Note", "unscored"], failed: ["Failed", "fault"] };
const signed = outcome();

export const load = () => ask("audit/report");

const sent = (file) => new Promise((resolve) => {
  const reader = Object.assign(new FileReader(), { onload: () => resolve({ name: file.name, content: reader.result.split(",")[1] ?? "" }) });
  reader.readAsDataURL(file);
});

export function draw(report, page) {
  const [result, progress] = [outcome(), h("div.stack")];
  const update = () => result.attempt(async () => {
    await ask("audit/job/report", { method: "POST" });
    await page.beat();
  });
  const updating = button(".primary", update, "Update the draft");
  page.onJob = (job) => {
    updating.disabled = job?.state === "running";
    fill(progress, job && job.state !== "done" && jobState(job));
  };
  page.onShown = (again) => again || signed.say();
  const pages = Array.from({ length: report.pages }, (_, at) =>
    h("img", { loading: "lazy", alt: `Page ${at + 1} of the report`, src: address("audit/report/page", { page: at + 1, edition: report.edition }) }));
  const download = (name, title) => h("a.button", { href: address("audit/report/file", { name }) }, title);
  // The Word draft is made when it is asked for, which takes a while and can fail.
  const writing = outcome();
  const word = button("", () => writing.attempt(async () => {
    const href = URL.createObjectURL(await (await request("audit/report/file", { query: { name: "report.docx" } })).blob());
    h("a", { href, download: "report.docx" }).click();
    writing.say("The Word draft is not the signed record.");
  }, "Writing the Word draft…"), "Download a Word draft");
  return h("div.panes",
    h("section.preview", report.is_behind && h("div.banner.actions", "The draft lacks the latest labels, notes or lock.", updating),
      blindNotice(report.unlabelled, `and the draft prints their verdicts, so it is not shown here. It is in ${report.file}.`),
      h("div.scrolling#preview", { tabIndex: 0, role: "region", ariaLabel: "The report's pages" }, progress, result.element, pages)),
    h("aside.side.right.signing.stack.padded.scrolling",
      h("div.heading", h("h1", report.signed ? "The signed report" : "The draft report"), h("span.quiet", report.pages && counted(report.pages, "page"))),
      report.pages && h("div.actions", download("report.pdf", "Download the PDF"), download("report.xlsx", "Download the workbook"), word),
      writing.element, signed.element,
      report.signed ? [verifying(report), h("details", h("summary", "Add the reviewer's or the approver's signature"), signing(report, page))] : [h("h2", "Sign"), signing(report, page)]));
}

function signing({ keys }, page) {
  const [result, warned] = [outcome(), h("div.stack")];
  const kind = select([...keys.map((name) => [`own:${name}`, `Trial key: ${name}`]), ["file", "A key file (.p12 or .pfx)"], ["token", "A smart card or token"], ["new", "A new trial key"]],
    keys.length ? `own:${keys[0]}` : "file", { name: "kind" });
  const parts = {
    file: field("Key file", h("input", { name: "file", type: "file", accept: ".p12,.pfx" }), "It is read for this signature, and not kept."),
    token: field("The token's address", h("input", { name: "uri", placeholder: "pkcs11:token=…?module-path=…" })),
    new: h("div.stack", field("Your name", h("input", { name: "holder", maxLength: 64 })), field("Organisation", h("input", { name: "organisation", maxLength: 64 })),
      field("The new passphrase", h("input", { name: "repeated", type: "password", autocomplete: "new-password" }), "A trial key shows that nothing changed, but nobody vouches for its name.")),
  };
  const submit = h("button.primary#sign", "Sign the report");
  let accepted = [];
  const secret = field("", h("input", { name: "passphrase", type: "password", autocomplete: "off" }));
  kind.onchange = () => {
    Object.entries(parts).forEach(([name, part]) => (part.hidden = name !== kind.value));
    fill(secret.firstChild, { new: "The same again", token: "PIN" }[kind.value] ?? "Passphrase");
  };
  kind.onchange();

  async function chosenKey({ file, uri, holder, organisation, repeated, passphrase }) {
    if (kind.value === "new") {
      if (repeated.value !== passphrase.value) throw new Error("The two passphrases differ.");
      const name = await ask("audit/keys", { method: "POST", body: { name: holder.value, organisation: organisation.value, passphrase: passphrase.value } });
      kind.add(new Option(`Trial key: ${name}`, `own:${name}`, true, true), 0);
      kind.onchange();
    }
    if (kind.value === "file" && !file.files.length) throw new Error("Choose your key file, or make a trial key.");
    return { file: () => sent(file.files[0]), token: () => uri.value.trim() }[kind.value]?.() ?? kind.value.slice(4);
  }

  const sign = (fields, taken) => result.attempt(async () => {
    accepted = taken;
    const body = { key: await chosenKey(fields), passphrase: fields.passphrase.value, timestamp_url: fields.timestamp.value, accepted };
    const { warnings, signer, role } = await ask("audit/report/sign", { method: "POST", body });
    // A signature cannot be taken back, so a second click on the same button must not give it.
    fill(warned, warnings.length && h("div.problem.notice", { role: "alert" }, h("b", "Nothing is signed yet."), warnings.map((each) => h("p", worded(each))),
      h("div.actions", button("", () => sign(fields, [...accepted, ...warnings]), "Sign all the same"))));
    if (warnings.length) return warned.scrollIntoView({ block: "nearest" });
    await page.reload();
    signed.say(`Signed by ${signer} as ${role}.`);
  }, "Signing…");
  return form(".stack#signing", (fields) => sign(fields, []), field("Key", kind), Object.values(parts),
    secret,
    h("details", h("summary", "A trusted timestamp"), field("Timestamp server", h("input", { name: "timestamp", type: "url" }), "It is sent a hash of the signature, and nothing else.")),
    h("div.actions", submit), warned, result.element);
}

function verifying({ keys }) {
  const [result, shown] = [outcome(), h("div.stack#verification")];
  const boxes = keys.map((name) => h("input", { type: "checkbox", value: name, checked: true }));
  const facts = (all) => h("ul.facts", all.map(({ name, outcome: state, detail }) => h("li", badge(...FACTS[state]), h("span", h("b", `${name}: `), worded(detail)))));
  const verify = ({ certificates }) => result.attempt(async () => {
    fill(shown);
    const trust = [...boxes.filter((box) => box.checked).map((box) => box.value), ...(await Promise.all([...certificates.files].map(sent)))];
    const found = await ask("audit/report/verify", { method: "POST", body: { trust } });
    const tone = found.ok ? (found.shared_roles.length ? "" : ".good") : ".error";
    fill(shown, h(`p.banner${tone}`, { role: "status" }, h("b", found.conclusion)),
    found.signatures.map((each) => [h("h3", `${titled(each.role)}: ${each.signer}, ${day(each.signed_at)}`), facts(each.facts)]), h("h3", "The report"), facts(found.facts));
  }, "Verifying…");
  return form(".stack", verify, h("h2", "Verify"),
    boxes.map((box) => h("div.heading", h("label", box, ` Trust my trial key ${box.value}`), h("a.quiet", { href: address("audit/keys/certificate", { name: box.value }) }, "Its certificate"))),
    field("Certificates to trust", h("input", { name: "certificates", type: "file", multiple: true })),
    h("div.actions", h("button.primary#verify", "Verify the report")), result.element, shown);
}
