export const STYLESHEET = `
:root {
  --ink: #2b2724; --faint: #6b645c; --rule: #e6dfd1; --card: #fff; --paper: #f7f3ea; --accent: #1f6f8b;
  --serif: "Iowan Old Style", "Palatino Linotype", Palatino, Georgia, serif;
  color-scheme: light; print-color-adjust: exact; -webkit-print-color-adjust: exact;
}
* { box-sizing: border-box; }
body {
  max-width: 62rem; margin: 0 auto; padding: 3rem 1.5rem; background: var(--paper); color: var(--ink);
  font: 16px/1.5 system-ui, "Segoe UI", Roboto, Helvetica, Arial, sans-serif; overflow-wrap: anywhere;
}
p, figure, ul { margin: 0; }
header { margin: 0 0 1.75rem; padding: 0 .25rem; }
h1 { margin: .6rem 0 .5rem; font: 700 clamp(1.8rem, 6vw, 2.9rem)/1.15 var(--serif); }
h2, h3 { margin: 0 0 1rem; font: 700 1.4rem/1.25 var(--serif); break-after: avoid; }
h3 { font-size: 1.15rem; }
.standing {
  display: inline-block; padding: .2rem .7rem; border-radius: 1rem; background: var(--accent); color: #fff;
  font-size: .75rem; font-weight: 700; letter-spacing: .08em; text-transform: uppercase;
}
.standing.exact { background: #2a7654; }
.standing.not-exact { background: #b23a26; }
.setting, .note, footer { color: var(--faint); }
.note { font-size: .9rem; break-after: avoid; }
footer { margin-top: 2rem; font-size: .8rem; text-align: center; }
main > section {
  margin-bottom: 1.25rem; padding: 1.5rem 1.75rem 1.75rem; border: 1px solid var(--rule); border-radius: 12px;
  background: var(--card);
}

.findings { padding: 0; list-style: none; font-size: 1.06rem; }
.findings li { display: flex; gap: .8rem; padding: .6rem 0; border-top: 1px solid var(--rule); break-inside: avoid; }
.findings li:last-child { padding-bottom: 0; }
.findings li > div { min-width: 0; }
.sign {
  flex: none; width: 1.3rem; height: 1.3rem; margin-top: .15rem; border-radius: 50%; color: #fff;
  font-size: .85rem; font-weight: 700; line-height: 1.3rem; text-align: center;
}
.fact .sign { background: var(--accent); transform: scale(.4); }
.concern .sign { background: #c2571a; }
.caveat .sign { background: #857e73; }
.caveat { color: var(--faint); }
code {
  display: block; width: fit-content; margin-top: .35rem; padding: .35rem .65rem; border-radius: 6px;
  background: var(--paper); font: .84rem/1.5 ui-monospace, Menlo, Consolas, monospace; white-space: pre-wrap;
  user-select: all;
}

.blocks { display: flex; flex-wrap: wrap; gap: 1.25rem 2.5rem; align-items: flex-start; }
.blocks > * { flex: 1 1 100%; min-width: 0; }
.blocks > .small { flex-basis: 22rem; }
/* A shadow shows at the right edge while there is more to scroll to; the cover moves with the content and hides it. */
.scroll {
  overflow-x: auto;
  background: linear-gradient(270deg, var(--card) 50%, #fff0) right / 28px 100% no-repeat local,
    linear-gradient(270deg, #0003, #0000) right / 12px 100% no-repeat scroll;
}
table { width: 100%; border-collapse: collapse; font-size: .93rem; font-variant-numeric: tabular-nums; }
tr { break-inside: avoid; }
th, td { padding: .35rem 0 .35rem 1rem; border-bottom: 1px solid var(--rule); text-align: right; white-space: nowrap; }
th { font-weight: 400; }
th:first-child { min-width: 4.2rem; padding-left: 0; text-align: left; white-space: normal; }
thead th, thead td { border-bottom-color: #b9b0a0; color: var(--faint); font-size: .82rem; font-weight: 600; vertical-align: bottom; }
thead th + th { white-space: normal; overflow-wrap: normal; }
tbody tr:hover { background: #fbf8f1; }
.meter { width: 26%; }
.chart.small + .small { align-self: center; }
.chart.small + .small .meter { display: none; }
.meter i { display: block; height: .55rem; border-radius: 2px; background: var(--accent); opacity: .75; }

figure { break-inside: avoid; }
figcaption { display: flex; flex-wrap: wrap; gap: .2rem 1.1rem; align-items: center; color: var(--faint); font-size: .85rem; }
figcaption b { margin-right: auto; color: var(--ink); font-size: .95rem; }
.chart i { display: inline-block; width: .7rem; height: .7rem; margin-right: .35rem; border-radius: 2px; }
.chart i.dashed { width: 1.2rem; height: 0; border-top: 2px dashed var(--ink); border-radius: 0; vertical-align: middle; }
.chart > div, .chart > p { padding: 0 .5rem 0 3.4rem; }
.chart > p { color: var(--faint); font-size: .85rem; text-align: center; }
.chart svg { display: block; overflow: visible; }
.grid { stroke: #eee8dc; }
.axis { stroke: #b9b0a0; }
.level { stroke: var(--ink); stroke-width: 1.5; stroke-dasharray: 5 4; }
.trend { stroke-width: 2; stroke-linecap: round; }
.whisker { stroke-width: 2; }
.bar:hover { opacity: .75; }
.tick { fill: var(--faint); font-size: 12px; }
.caption { fill: var(--ink); stroke: var(--card); stroke-width: 5; stroke-linejoin: round; paint-order: stroke; font-size: 13px; font-weight: 600; }

.board { margin: 0 auto; }
.board svg { display: block; width: 100%; }
.heat figcaption { gap: .6rem; justify-content: center; margin-top: .75rem; }
.heat figcaption i { width: min(14rem, 35%); height: .7rem; border: 1px solid var(--rule); border-radius: 3px; }

details { border-top: 1px solid var(--rule); }
summary { padding: .55rem 0; cursor: pointer; font-weight: 600; }
details section { margin: 1.75rem 0; }

@media (min-width: 561px) {
  .small:only-child .meter { width: 55%; }
}
@media (max-width: 720px) {
  .spare { display: none; }
}
@media screen and (max-width: 560px) {
  body { padding: 1.5rem .5rem; }
  main > section { margin-bottom: .75rem; padding: 1.1rem .8rem; }
  .findings { font-size: 1rem; }
  table { font-size: .82rem; }
  thead th { font-size: .75rem; }
  th, td { padding-left: .55rem; }
  .meter { width: 20%; }
}
@page { margin: 14mm; }
@media print {
  html { font-size: 13px; }
  body { max-width: none; padding: 0; background: none; font-size: 1rem; }
  main > section { margin-bottom: 1.75rem; padding: 0; border: 0; }
  main > section:not(.variants) { break-inside: avoid; }
  .scroll { overflow: visible; background: none; }
  .board { min-width: 0 !important; }
  .board svg { max-height: 215mm; }
  details:not([open]), .variants:not(:has([open])), footer { display: none; }
}
`;
