/** A4 is 718 pixels wide inside the pages' margins. */
export const SCREENS_AND_PAPER = [
  ['screen', 320],
  ['screen', 390],
  ['screen', 768],
  ['screen', 1200],
  ['print', 718],
];

/** The `cells` that lie outside their section or are cut, and the `figures` with neither a heading nor a label in view. */
export function cellsOutOfView(page, cells = 'td', figures = cells) {
  const faulty = (all, figures) =>
    all
      .filter((cell) => {
        const [box, section] = [cell, cell.closest('section')].map((element) => element.getBoundingClientRect());
        const heading = cell.closest('table').tHead.rows[0].cells[cell.cellIndex];
        const named =
          heading.checkVisibility() || getComputedStyle(cell, '::before').content === `"${heading.textContent}"`;
        return (
          box.width === 0 ||
          box.right > Math.min(section.right, innerWidth) ||
          cell.scrollWidth > cell.clientWidth ||
          (cell.matches(figures) && !named)
        );
      })
      .map((cell) => cell.dataset.label);
  return page.$$eval(cells, faulty, figures);
}
