import { FAINT, INK, MUTED, WASH } from '../charts/chart.ts';

export const STYLE = `
:root {
  --ink: ${INK}; --muted: ${MUTED}; --faint: ${FAINT}; --wash: ${WASH};
  --line: #dfe4ea; --accent: #0b5c96; --page: 1120px;
  color: var(--ink); background: #f7f8fa;
  font: 15px/1.5 system-ui, -apple-system, "Segoe UI", Roboto, sans-serif;
  scroll-padding-top: 56px;
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; overflow-wrap: break-word; }
header, nav div, main { max-width: var(--page); margin: 0 auto; padding: 0 24px; }
header { padding-block: 40px 20px; }
header p { margin: 0; color: var(--muted); }
.eyebrow { font-size: 12px; letter-spacing: .08em; text-transform: uppercase; }
h1 { margin: 2px 0 4px; font-size: 32px; line-height: 1.2; letter-spacing: -.02em; }
h2 { margin: 40px 0 10px; font-size: 21px; letter-spacing: -.01em; }
h3 { margin: 0 0 8px; font-size: 16px; }
main { padding-bottom: 64px; }
nav { position: sticky; top: 0; z-index: 1001; background: white; border-block: 1px solid var(--line); }
nav div { display: flex; gap: 24px; overflow-x: auto; }
nav a { padding: 10px 0; color: var(--muted); font-size: 14px; text-decoration: none; }
nav a:hover { color: var(--accent); }

.card { margin: 0 0 14px; padding: 18px 22px; background: white; border: 1px solid var(--line); border-radius: 10px; }
.note { margin: 8px 0 12px; color: var(--muted); font-size: 13px; }
.card .note { margin-bottom: 0; }
.prose p { max-width: 88ch; margin: 0; }
.prose p + p { margin-top: 10px; }
.alarm { margin: 24px 0 0; padding: 14px 20px; color: white; background: #b3261e; border-radius: 10px; font-weight: 600; }
.cautions { margin: 0; padding: 14px 22px 14px 40px; background: #fff8e8; border: 1px solid #efd9a2; border-radius: 10px; }
.cautions li + li { margin-top: 6px; }

.lead { margin: -4px 0 8px; font-size: 14px; color: var(--muted); }
.verdicts { margin: 0; padding: 0; font-size: 14px; list-style: none; }
.verdicts li { display: grid; grid-template-columns: 104px minmax(0, 1fr); gap: 14px; align-items: baseline; padding: 7px 0; }
.verdicts li + li { border-top: 1px solid var(--wash); }
.verdicts small { display: block; color: var(--muted); font-size: 12.5px; }
.badge { padding: 2px 0; color: white; background: var(--accent); border-radius: 99px; font-size: 12.5px; font-weight: 600; text-align: center; }
.badge.equivalent { color: #075e47; background: #d7f2e8; }
.badge.inconclusive { color: var(--muted); background: var(--wash); font-weight: 400; }
summary { margin-top: 6px; color: var(--accent); font-size: 13px; cursor: pointer; }

.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 13.5px; font-variant-numeric: tabular-nums; }
th, td { padding: 6px 8px; text-align: left; vertical-align: baseline; }
th { color: var(--muted); border-bottom: 1px solid var(--faint); font-size: 12.5px; font-weight: 600; white-space: nowrap; }
tr + tr td { border-top: 1px solid var(--wash); }
tbody tr:hover { background: #f7f9fc; }
td:has(.swatch) { white-space: nowrap; }
.number { text-align: right; white-space: nowrap; }
.number + :not(.number) { padding-left: 20px; }
th button { padding: 0; color: inherit; background: none; border: 0; font: inherit; cursor: pointer; }
th button:hover, th[aria-sort] { color: var(--accent); }
th[aria-sort=ascending] button::after { content: " ↑"; }
th[aria-sort=descending] button::after { content: " ↓"; }

.swatch { display: inline-block; width: 10px; height: 10px; margin-right: 8px; print-color-adjust: exact; }
.circle { border-radius: 50%; }
.triangle-up { clip-path: polygon(50% 0, 100% 100%, 0 100%); }
.triangle-down { clip-path: polygon(0 0, 100% 0, 50% 100%); }
.triangle-right { clip-path: polygon(0 0, 100% 50%, 0 100%); }
.triangle-left { clip-path: polygon(100% 0, 0 50%, 100% 100%); }
.diamond { clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%); }
.cross { clip-path: polygon(30% 0, 70% 0, 70% 30%, 100% 30%, 100% 70%, 70% 70%, 70% 100%, 30% 100%, 30% 70%, 0 70%, 0 30%, 30% 30%); }

.figures { display: flex; flex-wrap: wrap; gap: 14px; }
.figures .card { flex: 1 1 auto; max-width: 100%; min-height: 120px; margin: 0; padding: 8px; }
.figures .vega-embed.has-actions { display: block; padding: 0; }
.figures svg.marks { display: block; max-width: 100%; height: auto; margin: 0 auto; }
#vg-tooltip-element { max-width: 440px; font: 12px/1.4 system-ui, sans-serif; }

.explorer { display: grid; grid-template-columns: 240px minmax(0, 1fr); gap: 24px; }
.picker input, .picker select { width: 100%; }
input, select, #instance-copy { padding: 4px 8px; color: var(--ink); background: white; border: 1px solid var(--line); border-radius: 6px; font: inherit; font-size: 13.5px; }
.picker select { margin-top: 8px; }
input[type=radio] { margin: 0 10px 0 0; vertical-align: -1px; accent-color: var(--accent); }
label, #instance-copy { cursor: pointer; }
pre { margin: 8px 0; padding: 12px 14px; overflow: auto; background: var(--wash); border-radius: 6px; font: 13px/1.2 ui-monospace, "DejaVu Sans Mono", Menlo, Consolas, monospace; }
#instance-drawing { width: fit-content; max-width: 100%; max-height: 560px; }
#instance-command { margin-bottom: 14px; line-height: 1.5; white-space: pre-wrap; }
.remark { color: var(--muted); }
:is([data-status=wrong], [data-status=error]) .status { color: #b3261e; font-weight: 600; }
:is([data-status=timeout], [data-status=memout]) .status { color: #8a5a00; }

@media (max-width: 720px) {
  header, nav div, main { padding-inline: 12px; }
  .card { padding: 14px; }
  .explorer, .verdicts li { grid-template-columns: minmax(0, 1fr); gap: 4px; }
  .badge { width: 104px; }
}
@media print {
  :root { background: white; }
  nav, .picker, .vega-embed details { display: none; }
  figure, tr, .verdicts li { break-inside: avoid; }
  .badge, .alarm { print-color-adjust: exact; }
}
`;
