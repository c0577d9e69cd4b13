// The plan's risks, tests and criteria as a form. All that it offers comes from the evaluators' declarations.

import { button, counted, field, fill, h, select, titled } from "../dom.js";

const TYPES = { binary: "Yes or No", choice: "One option", multi: "Several options", number: "Number", reasoning: "In words" };
const SIGNS = [[">=", "at least"], [">", "above"], ["<=", "at most"], ["<", "below"]];
const listOf = (value) => (value == null ? [] : [value].flat());
const plain = (name) => String(name).trim().toLowerCase().replaceAll(" ", "_");

// Ties a control to a key. An empty control, or one at the default, leaves the key out.
export function bound(control, owner, key, usual = "") {
  control.value = (control.matches("select") && owner[key] != null ? plain(owner[key]) : owner[key]) ?? usual;
  control.oninput = () => {
    if (control.value === "" || (control.value === String(usual) && !(key in owner))) delete owner[key];
    else owner[key] = control.type === "number" ? control.valueAsNumber : control.value;
  };
  return control;
}

export function riskCards(plan, evaluators, onChange) {
  const element = h("div.stack");
  let remarks = [];

  // Changes the plan's shape, and gives the focus to what `focused` then names.
  function reshape(change, focused) {
    change();
    draw();
    onChange(0);
    element.querySelector(focused)?.focus();
  }

  function draw() {
    remarks = [];
    const name = h("input#new-risk", { placeholder: "Its name, such as bias", ariaLabel: "The new risk's name" });
    const add = () => {
      const typed = name.value.trim();
      if (typed && !Object.hasOwn(plan.risks, typed)) reshape(() => (plan.risks[typed] = { impact: "medium" }), ".risk:last-of-type select");
    };
    name.onkeydown = (event) => void (event.key === "Enter" && (event.preventDefault(), add()));
    fill(element, Object.entries(plan.risks).map(riskCard), h("div.actions", name, button("", add, "Add a risk")));
  }

  function riskCard([name, risk], place) {
    risk.tests &&= listOf(risk.tests);
    const card = `.risk:nth-of-type(${place + 1})`;
    const choice = select(evaluators.map((each) => [each.name, each.title]), evaluators[0].name, { ariaLabel: `A test to add under ${name}` });
    const addTest = () => reshape(() => {
      risk.tests = [...listOf(risk.tests), { evaluator: choice.value }];
      delete risk.not_tested;
    }, `${card} .test:last-of-type .actions select`);
    return h("section.card.risk", { ariaLabel: `The risk ${name}` },
      h("div.heading", h("h2", titled(name)), button(".plain", () => reshape(() => delete plan.risks[name], "#new-risk"), "Remove the risk")),
      h("div.row.impact", field("Impact", bound(select([["high", "High"], ["medium", "Medium"], ["low", "Low"]]), risk, "impact")),
        field("Why it matters", bound(h("input"), risk, "rationale"))),
      listOf(risk.tests).map((test, at) => testCard(name, risk, test, at, `${card} .test:nth-of-type(${at + 1})`)),
      !risk.tests?.length && field("Why it is not tested", bound(h("input"), risk, "not_tested"), "Give the reason, or add a test."),
      h("div.actions", choice, button("", addTest, "Add this test")));
  }

  function testCard(riskName, risk, test, at, card) {
    const evaluator = evaluators.find((each) => each.name === plain(test.evaluator));
    const remove = () => reshape(() => {
      risk.tests.splice(at, 1);
      if (!risk.tests.length) delete risk.tests;
    }, `${card.split(" ")[0]} > .actions select`);
    const [covers, criteria] = [h("span.quiet"), Object.keys(test.criteria ?? {})];
    remarks.push((trial) => fill(covers, trial[riskName]?.[at] && `Covers ${counted(trial[riskName][at].items, "item")}.`));
    const free = Object.entries(evaluator.metrics).filter(([name]) => !criteria.includes(name));
    const choice = select(free.map(([name, metric]) => [name, metric.title]), free[0]?.[0], { ariaLabel: "A metric to set a criterion on" });
    const addCriterion = () => reshape(() => {
      test.criteria = { ...test.criteria, [choice.value]: evaluator.metrics[choice.value].better === "higher" ? ">= 0.9" : "<= 0.1" };
    }, `${card} .criterion:last-child input`);
    return h("article.test", { ariaLabel: evaluator.title },
      h("div.heading", h("h3", evaluator.title), covers, button(".plain", remove, "Remove the test")),
      h("p.quiet", evaluator.method),
      h("div", criteria.map((name) => criterionRow(test, name, evaluator.metrics[name], (trial) => trial[riskName]?.[at]?.criteria[name], card))),
      free.length && h("div.actions", choice, button("", addCriterion, "Add a criterion")),
      h("details", h("summary", "Which questions, and options"), h("div.stack", typeBoxes(test, evaluator),
        h("div.row", questionIds(test), Object.entries(evaluator.options).map(([name, schema]) => option(test, name, schema))))));
  }

  function criterionRow(test, name, metric, find, card) {
    const [, sign, digits, percent] = String(test.criteria[name]).replace("≥", ">=").replace("≤", "<=").match(/([<>]=?)\s*([\d.,]+)\s*(%?)/);
    const [scale, tidy] = [metric.percent ? 100 : 1, (amount) => Number(amount.toFixed(10))];
    const signs = select(SIGNS, sign, { ariaLabel: `${metric.title}: sign` });
    const value = tidy((digits.replace(",", ".") / (percent ? 100 : 1)) * scale);
    const limit = h("input", { type: "number", min: 0, max: scale, step: "any", required: true, value, ariaLabel: `${metric.title}: limit` });
    signs.oninput = limit.oninput = () => (test.criteria[name] = `${signs.value} ${limit.value && tidy(limit.value / scale)}`);
    const remark = h("small");
    remarks.push((trial) => {
      fill(remark, find(trial) && `It ${find(trial).message.replace("set `basis: observed` to judge", "let the verdict rest on")}`).className = find(trial)?.fault ? "doubtful" : "quiet";
    });
    const remove = () => reshape(() => delete test.criteria[name], `${card} .actions select`);
    return h("div.criterion", h("b", { title: metric.definition }, metric.title), signs, limit, h("span", metric.percent && "%"), remark,
      button(".plain", remove, { ariaLabel: `Remove the criterion on ${metric.title}` }, "Remove"));
  }

  draw();
  return { element, showTrial: (trial) => remarks.forEach((show) => show(trial)) };
}

function typeBoxes(test, evaluator) {
  const chosen = test.types ? listOf(test.types).map(plain) : evaluator.types;
  const boxes = Object.keys(TYPES).map((value) => h("input", { type: "checkbox", value, checked: chosen.includes(value) }));
  const oninput = ({ target }) => {
    // A test of no type at all would fall back on its usual ones.
    if (!boxes.some((box) => box.checked)) target.checked = true;
    test.types = boxes.filter((box) => box.checked).map((box) => box.value);
  };
  return h("div.actions", { oninput, role: "group", ariaLabel: "Types of question" }, boxes.map((box) => h("label", box, ` ${TYPES[box.value]}`)));
}

function questionIds(test) {
  const oninput = ({ target }) => {
    test.questions = target.value.split(",").map((id) => id.trim()).filter(Boolean);
    if (!test.questions.length) delete test.questions;
  };
  return field("Only these questions", h("input", { value: listOf(test.questions).join(", "), placeholder: "Q1, Q4", oninput }));
}

// An evaluator's own option, by its JSON schema. Anything but words and numbers is typed as JSON.
function option(test, name, schema) {
  const { type, enum: choices } = schema.anyOf?.find((each) => each.type !== "null") ?? schema;
  const usual = schema.default ?? "";
  let control;
  if (choices && type === "string") control = bound(select([...(usual ? [] : [["", "Not set"]]), ...choices.map((each) => [each])]), test, name, usual);
  else if (["string", "number", "integer"].includes(type)) control = bound(h("input", type === "string" ? {} : { type: "number", step: "any" }), test, name, usual);
  else {
    control = h("input", { value: name in test ? JSON.stringify(test[name]) : "", placeholder: JSON.stringify(schema.default ?? ["one", "another"]) });
    control.oninput = () => {
      try {
        test[name] = JSON.parse(control.value);
      } catch {
        if (control.value) test[name] = control.value;
        else delete test[name];
      }
    };
  }
  return field(titled(name), control, schema.description?.replaceAll("`", ""));
}
