// The arrow keys press the arrows of a line of actions.

const HAS_OWN_USE = "input, textarea, select, .pm-grid > button, .pm-table";

addEventListener("keydown", (event) => {
  const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
  if (altKey || ctrlKey || metaKey || shiftKey || target.closest?.(HAS_OWN_USE)) return;
  const tool = target.closest?.("potmath-calculator") ?? document.querySelector("[data-study]");
  const arrows = [...(tool?.querySelectorAll("[data-arrow]") ?? [])];
  const arrow = arrows.find(({ dataset }) => dataset.arrow === key);
  if (!arrow) return;
  event.preventDefault();
  arrow.click();
});
