// Runs axe-core in the page, for test_access.py. Each function gives a list of faults.

const WCAG = { type: "tag", values: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] };
// A theme changes only colours, so the dark one needs only the rules that look at them.
const COLOURS = ["color-contrast", "link-in-text-block"];
const LOOKS = [...COLOURS, "target-size"];
const CONTROLS = "a[href], button, input, select, textarea, summary, [tabindex]";
const LEAST_TARGET = 24;
const SAMPLES_OF_A_LOOK = 2;

// The "K♠" on a picker's card is a symbol, which WCAG 2.5.3 does not count as a text label.
const isExcused = (id, { element }) =>
  id === "label-content-name-mismatch" && element.matches(".pm-picker > button");

async function violations(context, scheme, options) {
  document.body.dataset.mdColorScheme = scheme;
  const brief = { resultTypes: ["violations"], preload: false, selectors: false, elementRef: true };
  const found = await axe.run(context, { ...brief, ...options });
  document.body.dataset.mdColorScheme = "default";
  return found.violations.flatMap(({ id, nodes }) =>
    nodes
      .filter((node) => !isExcused(id, node))
      .map((node) => `${scheme}, ${id}: ${node.html.slice(0, 150)} ${node.failureSummary}`),
  );
}

const nameOf = (element) => `${element.localName}.${element.getAttribute("class")}`;

/** Each control and holder of text, with all that its contrast and size depend on. */
function* looks(element, behind = "") {
  const style = getComputedStyle(element);
  if (style.display === "none") return;
  const paint = `${style.backgroundColor} ${style.backgroundImage} ${style.opacity}`;
  const backdrop = paint === "rgba(0, 0, 0, 0) none 1" ? behind : behind + nameOf(element) + paint;
  const texts = [...element.childNodes].filter((node) => node instanceof Text);
  // axe passes no verdict on a single character, so that cannot stand for longer text.
  const letters = Math.min(2, texts.map(({ data }) => data.trim()).join("").length);
  if ((letters > 0 || element.matches(CONTROLS)) && style.visibility === "visible") {
    const { width, height } = element.getBoundingClientRect();
    const sides = element.matches(CONTROLS) ? [width, height] : [];
    const size = sides.map((side) => Math.min(LEAST_TARGET, Math.floor(side)));
    const type = [style.color, style.fontSize, style.fontWeight, style.textDecorationLine];
    const place = [nameOf(element), nameOf(element.parentElement), backdrop];
    yield [element, [place, type, size, letters].join()];
  }
  for (const child of element.children) yield* looks(child, backdrop);
}

const timesSeen = new Map();

function isUnfamiliar([, look]) {
  timesSeen.set(look, (timesSeen.get(look) ?? 0) + 1);
  return timesSeen.get(look) <= SAMPLES_OF_A_LOOK;
}

/** The slow rules, those of colour and size, run on the first few elements of each look. */
window.accessFaults = async () => {
  await document.fonts.ready;
  const rules = Object.fromEntries(LOOKS.map((id) => [id, { enabled: false }]));
  const faults = await violations("article", "default", { runOnly: WCAG, rules });
  const samples = (root) => [...looks(root)].filter(isUnfamiliar).map(([element]) => element);
  const include = samples(document.querySelector("article"));
  if (include.length === 0) return faults;
  faults.push(...(await violations({ include }, "default", { runOnly: LOOKS })));
  faults.push(...(await violations({ include }, "slate", { runOnly: COLOURS })));
  return faults;
};

/** Every rule, for the header, menus and footer, which every page shares. */
window.frameFaults = async () => [
  ...(await violations({ exclude: "article" }, "default", { runOnly: WCAG })),
  ...(await violations({ exclude: "article" }, "slate", { runOnly: COLOURS })),
];
