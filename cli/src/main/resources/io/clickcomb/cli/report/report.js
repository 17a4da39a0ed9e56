// Adds sorting, searching and arrow keys. The figures can be read without it.
"use strict";

/**
 * A row's own words, without those that it opens to.
 * @param {HTMLTableCellElement} cell @returns {string}
 */
function textOf(cell) {
  return String((cell.querySelector("summary") ?? cell).textContent).trim();
}

/** @param {HTMLTableCellElement} cell @param {boolean} isText @returns {string|number} */
function orderOf(cell, isText) {
  if (cell.dataset.n) return Number(cell.dataset.n);
  return isText ? textOf(cell) : Number(textOf(cell).replace(/[^\d.]/g, "") || -Infinity);
}

/** @param {HTMLTableElement} table @returns {void} */
function makeSortable(table) {
  const headings = [...table.rows[0].cells];
  const body = table.tBodies[0];
  const rows = [...body.rows];
  const { compare } = new Intl.Collator("en", { numeric: true });
  headings.forEach((heading, column) => {
    const isText = heading.className === "text";
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    heading.append(button);
    button.onclick = () => {
      const ascending = heading.ariaSort ? heading.ariaSort === "descending" : isText;
      headings.forEach(each => each.removeAttribute("aria-sort"));
      heading.ariaSort = ascending ? "ascending" : "descending";
      const keyed = rows.map(row => ({ row, key: orderOf(row.cells[column], isText) }));
      keyed.sort(({ key: a }, { key: b }) => (ascending ? 1 : -1) *
        (typeof a === "number" && typeof b === "number" ? Number(a > b) - Number(a < b) : compare(String(a), String(b))));
      body.replaceChildren(...keyed.map(({ row }) => row));
    };
  });
}

/**
 * A search covers the rows that the list would open to, too.
 * @param {HTMLTableElement} table @param {HTMLElement} more @returns {void}
 */
function makeSearchable(table, more) {
  const frame = /** @type {HTMLElement} */ (table.parentElement);
  const box = Object.assign(document.createElement("div"), { className: "search" });
  const search = box.appendChild(Object.assign(document.createElement("input"), { type: "search", placeholder: "Search", ariaLabel: "Search this list" }));
  const found = Object.assign(document.createElement("p"), { className: "note found", role: "status" });
  search.oninput = () => {
    const wanted = search.value.trim();
    const rows = [...table.tBodies[0].rows];
    for (const row of rows) {
      const cells = [row.cells[0], ...row.querySelectorAll("td.text")];
      row.hidden = !cells.some(cell => textOf(/** @type {HTMLTableCellElement} */ (cell)).toLowerCase().includes(wanted.toLowerCase()));
    }
    frame.classList.toggle("searched", wanted !== "");
    const matches = rows.filter(row => !row.hidden).length.toLocaleString("en");
    const searched = rows.length.toLocaleString("en");
    found.textContent = wanted && ("cut" in more.dataset
      ? `“${wanted}” is in ${matches} of the first ${searched} rows. The rest are not in this page, and were not searched.`
      : `“${wanted}” is in ${matches} of ${searched} rows.`);
  };
  frame.before(box, found);
}

/**
 * A chart is one stop for Tab, and the arrow keys move within it. A finger moves the focus too, and so does the
 * pointer once the chart has it, so that one bar is outlined and read.
 * @param {HTMLElement} chart @returns {void}
 */
function makeReadable(chart) {
  const items = [...chart.querySelectorAll("div")];
  const row = chart.className === "heat" ? 24 : 0;
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row, Home: -items.length, End: items.length };
  items.forEach((item, place) => {
    item.tabIndex = place === 0 ? 0 : -1;
    item.onfocus = () => items.forEach(each => each.tabIndex = each === item ? 0 : -1);
    item.onkeydown = event => {
      if (steps[event.key]) {
        event.preventDefault();
        items[Math.max(0, Math.min(items.length - 1, place + steps[event.key]))].focus();
      }
    };
  });
  chart.onpointermove = event => {
    if (event.pointerType === "touch" || chart.matches(":focus-within")) {
      const under = document.elementFromPoint(event.clientX, event.clientY);
      items.find(item => item.contains(under))?.focus({ preventScroll: true });
    }
  };
}

for (const section of document.querySelectorAll("section")) {
  const table = section.querySelector("table");
  const more = section.querySelector(".more");
  const chart = section.querySelector("div[role=list]");
  if (table) makeSortable(table);
  if (table && more instanceof HTMLElement) makeSearchable(table, more);
  if (chart instanceof HTMLElement) makeReadable(chart);
}
