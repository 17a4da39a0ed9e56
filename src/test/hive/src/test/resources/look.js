// What a reader of the page would see.
(() => {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const shown = section => all("tbody tr, [role=listitem]", section)
    .filter(row => row.offsetHeight > 0).map(row => (row.ariaLabel ?? row.innerText).replace(/\s*\t/g, "\t").trim());
  return {
    overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    spilling: all("section, dl div").filter(card => card.scrollWidth > card.clientWidth).length,
    active: all("main script, img, iframe, link, [src], [href]:not([href^='#']), [onload], [onerror]").length,
    requests: performance.getEntriesByType("resource").length,
    tallestBar: Math.max(...all(".bars i").map(bar => bar.offsetHeight)),
    barsOffScreen: all(".bars i").map(bar => bar.getBoundingClientRect()).filter(box => box.left < 0 || box.right > innerWidth).length,
    readings: all("[role=listitem]").filter(bar => getComputedStyle(bar, "::after").content !== "none").map(bar => bar.ariaLabel),
    text: document.body.innerText,
    operators: all("svg .kind").map(kind => kind.textContent),
    sections: Object.fromEntries(all("section").map(section => [section.id, shown(section)])),
  };
})()
