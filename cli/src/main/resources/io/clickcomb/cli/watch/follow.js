// Loads the page again while the run goes on, and puts the reader back where they were.

/** Within a section, these keep their order from one load to the next. */
const PARTS = "details, summary, input, figure, .scrolls";

/** @typedef {{open: boolean, focused: boolean, left: number, top: number}} PartState */
/** @typedef {{id: string, top: number, parts: PartState[]}} SectionState */

/** @type {() => SectionState[]} */
function readersPlace() {
  return [...document.querySelectorAll("header, section")].map(section => ({
    id: section.id,
    top: section.getBoundingClientRect().top,
    parts: [...section.querySelectorAll(PARTS)].map(part => ({
      open: part.hasAttribute("open"), focused: part === document.activeElement, left: part.scrollLeft, top: part.scrollTop,
    })),
  }));
}

/** @type {(sections: SectionState[]) => void} */
function returnTo(sections) {
  const kept = sections.flatMap(state => {
    const section = document.getElementById(state.id);
    return section ? [{ section, state }] : [];
  });
  for (const { section, state } of kept) {
    section.querySelectorAll(PARTS).forEach((part, i) => {
      const was = state.parts[i];
      if (!was || !(part instanceof HTMLElement)) return;
      if (was.open) part.toggleAttribute("open", true);
      if (part.matches(".flow[open] figure")) draw(part);
      if (was.focused) part.focus({ preventScroll: true });
    });
    section.querySelectorAll(PARTS).forEach((part, i) => part.scrollTo(state.parts[i]?.left ?? 0, state.parts[i]?.top ?? 0));
  }
  // What lies above may have grown, so the section at the window's top keeps its place.
  const anchor = kept.findLast(({ state }) => state.top <= 0) ?? kept[0];
  if (anchor) scrollBy(0, anchor.section.getBoundingClientRect().top - anchor.state.top);
}

if (history.state) {
  returnTo(history.state);
  history.replaceState(null, "");
}
const follow = document.getElementById("follow");
history.scrollRestoration = follow ? "manual" : "auto";
if (follow instanceof HTMLInputElement) {
  let lastScroll = 0;
  addEventListener("scroll", () => lastScroll = Date.now(), { capture: true });
  setInterval(() => {
    // A load would end a scroll, a drag or a selection.
    if (follow.checked && Date.now() - lastScroll > 500 && !document.querySelector(":active") && getSelection()?.type !== "Range") {
      history.replaceState(readersPlace(), "");
      location.reload();
    }
  }, 2000);
}
