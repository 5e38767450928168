import { Html } from "../markup/html";

export const STYLESHEET = new Html(`
*, *::before, *::after { box-sizing: border-box; }
body { margin: 0; color: #22262b; background: #fcfbf9; font: 16px/1.55 system-ui, sans-serif; }
a { color: var(--accent); text-decoration: none; }
a:hover, a:focus-visible { text-decoration: underline; }
img { max-width: 100%; height: auto; border-radius: 8px; }
h1 { margin: 0 0 12px; font-size: 30px; line-height: 1.2; }
h2 { margin: 40px 0 12px; font-size: 20px; }
h3 { margin: 0 0 6px; font-size: 15px; }
header { display: flex; flex-wrap: wrap; gap: 12px 28px; align-items: center; padding: 18px 5vw; background: #fff; }
header > a:first-child { font-size: 22px; font-weight: 700; letter-spacing: -0.02em; }
header form { margin: 0 0 0 auto; }
header input { width: 220px; padding: 8px 12px; border: 1px solid #d9d5ce; border-radius: 6px; font: inherit; }
nav ul, nav ol { display: flex; flex-wrap: wrap; gap: 6px 20px; margin: 0; padding: 0; list-style: none; }
main { max-width: 1080px; margin: 0 auto; padding: 24px 20px 64px; }
main > nav { margin: 20px 0; font-size: 14px; }
main > nav + :is(article, section, div) { display: grid; grid-template-columns: 1fr 1fr; gap: 40px; }
figure { margin: 0; }
form { margin: 16px 0; }
button { padding: 12px 28px; border: 0; border-radius: 6px; color: #fff; background: var(--accent); font: inherit; }
button:disabled { color: #6b7078; background: #e7e4df; }
s, del { color: #6b7078; }
td, dt { padding: 2px 16px 2px 0; }
details { padding: 12px 0; border-bottom: 1px solid #e7e4df; }
summary { font-weight: 600; cursor: pointer; }
blockquote { margin: 0 0 12px; padding: 12px 16px; border-left: 3px solid var(--accent); background: #fff; }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(200px, 1fr)); gap: 24px; padding: 0; }
.card { display: flex; flex-direction: column; gap: 4px; list-style: none; }
.card small { color: #6b7078; }
footer { padding: 32px 5vw; border-top: 1px solid #e7e4df; color: #555b63; background: #f3f1ec; font-size: 14px; }
footer nav { margin-bottom: 16px; }
@media (max-width: 720px) {
  main > nav + :is(article, section, div) { grid-template-columns: 1fr; }
  header form { margin-left: 0; }
}
`);
