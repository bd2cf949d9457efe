/** No font or image is fetched, so the report looks the same offline. */
export const reportStyle = `
:root { color-scheme: light; color: #1b1b24; background: #fff; font: 15px/1.5 Inter, "Helvetica Neue", Arial, system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif; }
body { max-width: 60rem; margin: 0 auto; padding: 2.5rem 1.25rem 4rem; }
h1 { font-size: 1.9rem; line-height: 1.2; letter-spacing: -0.02em; margin: 0; }
h2 { font-size: 1.3rem; margin: 3rem 0 0.75rem; padding-top: 1.25rem; border-top: 1px solid #e3e3ea; }
h1, h2, p, li { overflow-wrap: anywhere; }
p, ul { max-width: 50rem; margin: 0.5rem 0; }
ul li + li { margin-top: 0.35rem; }
a { color: #4c44d1; }
nav ol { padding-left: 1.5rem; margin: 1.25rem 0 0; }
.subtitle, .note, small { color: #5c5c6b; }
.finding { font-size: 1.1rem; font-weight: 500; }
.simulated { margin: 0 0 1.5rem; max-width: none; padding: 0.6rem 0.9rem; border: 1px solid #7d4b00; border-radius: 8px; color: #7d4b00; background: #fdf2d8; }
figure { margin: 2rem 0; }
figcaption { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0.25rem 1rem; margin-bottom: 0.5rem; font-weight: 600; }
figure .note { font-size: 0.8rem; max-width: none; }
figure svg { max-width: 100%; height: auto; }
.files { display: flex; gap: 0.75rem; font-size: 0.8rem; font-weight: 400; }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr)); gap: 1.25rem 2rem; margin: 2rem 0; }
.charts figure { margin: 0; font-size: 0.8rem; }
.scrolls { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; border-block: 1.5px solid #1b1b24; font-size: 0.87rem; font-variant-numeric: tabular-nums; }
th, td { padding: 0.35rem 0.5rem; text-align: left; vertical-align: top; }
th { vertical-align: bottom; font-size: 0.8rem; font-weight: 600; border-bottom: 1px solid #1b1b24; }
tr + tr td { border-top: 1px solid #e3e3ea; }
.number { text-align: right; }
td.number { white-space: nowrap; }
small { display: block; font-size: 0.85em; }
.good { color: #13663f; } .bad { color: #b0222c; } .warn { color: #7d4b00; }
@media screen and (max-width: 40rem) {
  ul { padding-left: 1.25rem; }
}
@page { margin: 16mm 14mm; }
@media print {
  :root { font-size: 9pt; }
  body { max-width: none; padding: 0; }
  .files, nav { display: none; }
  .scrolls { overflow: visible; }
  figure:has(svg), tr { break-inside: avoid; }
  figure { margin: 1.25rem 0; }
  figure .note { break-before: avoid; }
  h2, figcaption, .finding { break-after: avoid; }
  th, td { padding: 0.25rem 0.35rem; }
}`;
