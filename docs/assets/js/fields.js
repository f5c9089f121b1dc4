// Moving text into and out of a calculator's form. What the text means is Python's business.

import { Idiomorph } from "idiomorph";

const named = (form) => [...form.elements].filter((control) => control.name);

/** Every field's texts, by name. */
export function readFields(form) {
  const fields = {};
  for (const { name, value } of named(form)) {
    fields[name] = [...(fields[name] ?? []), value];
  }
  return fields;
}

/** Set the fields that `spot` names, and unfold any that now hold something. */
export function writeFields(form, spot) {
  for (const [name, texts] of Object.entries(spot)) {
    const controls = named(form).filter((control) => control.name === name);
    controls.forEach((control, row) => {
      setText(control, texts[row] ?? "");
      const fold = control.closest("details");
      if (fold && texts[row]) fold.open = true;
    });
  }
}

function setText(control, text) {
  if (control.options && !text) {
    control.selectedIndex = 0;
    return;
  }
  // A link may hold a choice that the menu lacks. Keep it, so that Python can say what is wrong.
  if (control.options && ![...control.options].some((option) => option.value === text)) {
    control.add(new Option(text, text));
  }
  control.value = text;
}

/** Type `text` into the field that `part` (a slider or a preset) belongs to. */
export function typeInto(part, text) {
  part.closest(".pm-field").querySelector("[name]").value = text;
}

/** Change only what differs, so that focus, scrolling and unfolded sections stay as they are. */
export function patch(element, html) {
  Idiomorph.morph(element, html, {
    morphStyle: "innerHTML",
    callbacks: { beforeAttributeUpdated: (name) => name !== "open" },
  });
}

/** Show under each field how it was read, or what is wrong with it. */
export function showFeedback(form, feedback) {
  for (const field of form.querySelectorAll(".pm-field")) {
    const { html, invalid, slider } = feedback[field.dataset.field];
    patch(field.querySelector(".pm-reading"), html);
    field.querySelector("[name]").ariaInvalid = invalid ? "true" : null;
    const fold = field.closest("details");
    if (fold && invalid) fold.open = true;
    const track = field.querySelector("[type=range]");
    if (track && slider !== null && track !== document.activeElement) track.value = slider;
  }
}
