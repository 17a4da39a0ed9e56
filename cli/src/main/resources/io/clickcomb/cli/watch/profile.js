// Draws each figure's graph. dagre, above, finds the places.
"use strict";

const BOX_WIDTH = 200;
const DETAIL_LENGTH = 26;
const MOST_LINES = 6;
const LINE = 16;

/** @type {(parent: Element, name: string, attributes: Object<string, string|number>, text?: string) => Element} */
function add(parent, name, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  Object.entries(attributes).forEach(([key, value]) => element.setAttribute(key, String(value)));
  element.textContent = text;
  return parent.appendChild(element);
}

/**
 * A path keeps its end, and a condition gets more lines. The stage's row in the table has each one whole.
 * @type {(detail: string) => string[]}
 */
function linesOf(detail) {
  if (detail.length <= DETAIL_LENGTH) return detail ? [detail] : [];
  if (/^(\w+:)?\//.test(detail)) return ["…" + detail.slice(1 - DETAIL_LENGTH)];
  const lines = detail.match(new RegExp(`.{1,${DETAIL_LENGTH}}(?: |$)|.{${DETAIL_LENGTH}}`, "gu")) ?? [];
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), "… see the table"] : lines;
}

/** @type {(figure: HTMLElement) => void} */
function draw(figure) {
  if (figure.querySelector("svg")) return;
  const { stages, operators, links } = JSON.parse(figure.dataset.graph);
  const graph = new dagre.graphlib.Graph({ compound: true });
  graph.setGraph({ nodesep: 18, ranksep: 22, edgesep: 12, marginx: 4, marginy: 18 });
  const drawn = stages.filter(stage => operators.some(operator => operator.stage === stage.id));
  drawn.forEach(stage => graph.setNode(stage.id, {}));
  for (const operator of operators) {
    graph.setNode(operator.id, { width: BOX_WIDTH, height: 10 + LINE * (1 + linesOf(operator.detail).length) });
    graph.setParent(operator.id, operator.stage);
  }
  links.forEach(([from, to]) => graph.setEdge(from, to, {}));
  dagre.layout(graph);

  const { width, height } = graph.graph();
  const svg = add(figure, "svg", { width, height, viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": "The operators, in their stages" });
  const arrow = add(svg, "marker", { id: "arrow", refX: 6, refY: 3, markerWidth: 7, markerHeight: 7, orient: "auto" });
  add(arrow, "path", { d: "M0 0L6 3L0 6z" });
  /** @type {(id: string, classes: string) => Element} */
  const box = (id, classes) => {
    const place = graph.node(id);
    const group = add(svg, "g", { class: classes, transform: `translate(${place.x - place.width / 2} ${place.y - place.height / 2})` });
    add(group, "rect", { width: place.width, height: place.height, rx: 6 });
    return group;
  };
  drawn.forEach(stage => add(box(stage.id, "stage " + stage.state), "text", { x: 6, y: -4 }, stage.title));
  for (const [from, to] of links) {
    const points = graph.edge(from, to).points.map(point => `${point.x} ${point.y}`);
    add(svg, "path", { d: "M" + points.join("L"), "marker-end": "url(#arrow)" });
  }
  for (const operator of operators) {
    const group = box(operator.id, "operator " + operator.kind);
    add(group, "title", {}, operator.detail);
    add(group, "text", { class: "kind", x: 8, y: 17 }, operator.kind);
    add(group, "text", { x: BOX_WIDTH - 8, y: 17, "text-anchor": "end" }, operator.rows);
    linesOf(operator.detail).forEach((line, i) => add(group, "text", { class: "detail", x: 8, y: 17 + LINE * (i + 1) }, line));
  }
}

for (const figure of document.querySelectorAll("figure")) {
  const details = figure.closest("details");
  if (details) details.addEventListener("toggle", () => draw(figure), { once: true });
  else draw(figure);
}
