// The form that starts a conversion. The transcript is sent whole, so its entries are kept here.

const setupForm = () => element.querySelector("form.setup");
const entriesOf = (form) => Object.fromEntries(new FormData(form));
const placeOf = (form) => `setup ${location.hash} ${form.dataset.turn}`;

function judge(form) {
  const { toolchain, precision, with_samples: withSamples } = form.elements;
  const chosen = toolchain.selectedOptions[0].dataset;
  const offered = (chosen.precisions ?? "float").split(" ");
  for (const option of precision.options) {
    option.hidden = option.disabled = Boolean(toolchain.value) && !offered.includes(option.value);
  }
  if (precision.selectedOptions[0].disabled) precision.value = offered[0];
  form.elements.chip.placeholder = chosen.chip ?? "";
  for (const size of form.querySelectorAll("[data-size]")) size.required = !("flexible" in chosen);
  form.querySelector("[data-keeps-shapes]").hidden = !("reshapes" in chosen);
  const hasSamples = withSamples?.checked || window.graphmedicFiles?.count();
  const isLacking = precision.value !== "float" && !hasSamples;
  precision.setCustomValidity(isLacking ? form.dataset.needsSamples : "");
}

element.addEventListener("input", ({ target }) => {
  if (!target.form?.matches(".setup")) return;
  judge(target.form);
  sessionStorage.setItem(placeOf(target.form), JSON.stringify(entriesOf(target.form)));
});
document.addEventListener("graphmedic:files", () => setupForm() && judge(setupForm()));
element.addEventListener("click", ({ target }) => {
  if (target.matches("[data-pick]")) window.graphmedicFiles.pick();
});

element.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { target: form, submitter } = event;
  const asked = { turn: Number(form.dataset.turn), entries: entriesOf(form), installs: submitter.value === "install" };
  submitter.disabled = true;
  asked.files = await window.graphmedicFiles.attached();
  submitter.disabled = false;
  trigger("click", { action: "convert", argument: JSON.stringify(asked) });
});

watch("value", () => {
  const form = setupForm();
  if (!form) return;
  const saved = JSON.parse(sessionStorage.getItem(placeOf(form)) ?? "null");
  for (const field of form.querySelectorAll("[name]")) {
    // Gradio reuses the elements of an earlier form, with what was typed into them.
    if (field.type === "checkbox") field.checked = saved ? field.name in saved : field.defaultChecked;
    else field.value = saved?.[field.name] ?? field.dataset.value ?? field.defaultValue;
  }
  judge(form);
});
