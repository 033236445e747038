/** Markup that is safe to put in a page. Only `html` makes it. */
class Html {
  readonly markup: string;

  constructor(markup: string) {
    this.markup = markup;
  }
}

export type { Html };

type Content = Html | string | number | false | undefined | Content[];

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(markupOf).join('');
  if (content === false || content === undefined) return '';
  return String(content).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** A template of HTML or SVG in which every value stays text, unless it came from `html` too. Quote attributes. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(parts.map((part, i) => part + markupOf(values[i])).join(''));
}

const STYLE = html`
:root { color-scheme: light dark; --page: #f5f6f8; --card: #fff; --ink: #1a2230; --muted: #5b6676; --line: #dfe3ea;
  --accent: #2f62d6; --good: #1c8a5b; --medium: #c98a0b; --bad: #cf4238; }
@media screen and (prefers-color-scheme: dark) { :root { --page: #11151c; --card: #1a202a; --ink: #e6eaf0; --muted: #98a3b3;
  --line: #2d3644; --accent: #7ba3ff; --good: #43bf8a; --medium: #e3b04b; --bad: #f0766c; } }
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
main { max-width: 1080px; margin: 0 auto; padding: 32px 16px 48px; }
h1 { margin: 0 0 4px; font-size: 28px; letter-spacing: -0.02em; }
h2 { margin: 0 0 4px; font-size: 17px; }
p { margin: 0 0 12px; color: var(--muted); overflow-wrap: anywhere; }
section { margin-top: 16px; padding: 20px; overflow-x: auto; background: var(--card); border: 1px solid var(--line);
  border-radius: 12px; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 7px 10px; text-align: left; border-top: 1px solid var(--line); }
thead th { border: 0; color: var(--muted); font-size: 13px; font-weight: 500; }
.number { text-align: right; white-space: nowrap; }
svg { display: block; max-width: 100%; }
svg text { fill: var(--muted); font-size: 12px; }
@page { margin: 1cm; }
@media print {
  :root { color-scheme: light; }
  body { font-size: 11px; }
  main { padding: 0; }
  section { overflow: visible; }
  thead th { font-size: inherit; }
  h2, h2 + p { break-after: avoid; }
  tr, figure { break-inside: avoid; }
}
`;

/** A whole page that runs no script and can load nothing from outside itself. `style` is added to the shared one. */
export function htmlPage(title: string, body: Html, style?: Html): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>${title}</title>
<style>${STYLE}${style}</style>
</head>
<body><main><h1>${title}</h1>${body}</main></body>
</html>
`.markup;
}
