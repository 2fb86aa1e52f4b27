import { html, svg } from "lit";
import type { Course, Measure } from "../../match/course";
import { sideHue } from "../art/emblem";

const [width, height] = [300, 84];
const dashes = ["", "7 4", "2 4", "9 3 2 3"];

function chart({ rounds }: Course, { name, lines }: Measure) {
  const all = lines.flatMap(({ values }) => values);
  const [low, high] = [Math.min(0, ...all), Math.max(...all)];
  const points = (values: number[]) =>
    values.map((value, index) => [
      (width * index) / (values.length - 1),
      (height * (high - value)) / (high - low),
    ]);
  const stroke = (side = 0) => `--side:${sideHue(side)};stroke-dasharray:${dashes[side]}`;
  return html`<figure>
    <figcaption><b>${name}</b>${lines.map(
      (line) =>
        html`<span><svg viewBox="0 0 20 6" aria-hidden="true"><polyline points="0 3 20 3" .style=${stroke(line.side)} /></svg><bdi>${line.name === name ? "" : line.name}</bdi> <b>${line.values.at(-1)}</b></span>`,
    )}</figcaption>
    <svg viewBox="-26 -6 ${width + 32} ${height + 22}" aria-hidden="true">
      <path d="M0 0V${height}H${width}" />
      <text x="-5" y="4" text-anchor="end">${high}</text>
      <text x="-5" y=${height} text-anchor="end">${low}</text>
      <text y=${height + 13}>Start</text>
      <text x=${width} y=${height + 13} text-anchor="end">Round ${rounds.at(-1)}</text>
      ${lines.map(({ side, values }) => svg`<polyline points=${points(values).join(" ")} .style=${stroke(side)} />`)}
    </svg>
  </figure>`;
}

function table({ rounds, measures }: Course) {
  const columns = measures.flatMap(({ name, lines }) =>
    lines.map((line) => ({ ...line, name: line.name === name ? name : `${name}, ${line.name}` })),
  );
  return html`<table>
    <tr><th>Round</th>${columns.map(({ name }) => html`<th>${name}</th>`)}</tr>
    ${rounds.map((round, index) => html`<tr><td>${index === 0 ? "Start" : round}</td>${columns.map(({ values }) => html`<td>${values[index]}</td>`)}</tr>`)}
  </table>`;
}

/** The most telling measure, with the others and the numbers folded away under it. */
export function courseCharts(course: Course) {
  const [first, ...others] = course.measures.map((measure) => chart(course, measure));
  return (
    first &&
    html`${first}<details><summary>${others.length > 0 ? "More charts, and the numbers" : "The numbers"}</summary>${others}${table(course)}</details>`
  );
}
