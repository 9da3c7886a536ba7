// Searching and sorting tables. It reads only their text, and never makes markup from it.

const FEW_ROWS = 5; // these need no search
const MATCHES_SHOWN = 25; // in a table with folded rows
const SEVERITIES = ['critical', 'warning', 'info', 'ok'];

/** @type {Record<string, number>} */
const SECONDS_IN = {second: 1, minute: 60, hour: 3600, day: 86400, year: 31557600};

/**
 * What a cell is sorted by: a number if it holds one, or a length of time, or a severity.
 * @param {HTMLTableCellElement} cell
 * @returns {number | string}
 */
function keyOf(cell) {
  const text = (cell.textContent || '').replace(/ \[\d+\]$/, '').trim();
  const amount = /^(?:over )?(-?[\d,.]+)(?: (second|minute|hour|day|year)s?|$|[ %])/.exec(text);
  const number = amount ? Number(amount[1].replace(/,/g, '')) : NaN;

  if (amount && !Number.isNaN(number)) return number * (amount[2] ? SECONDS_IN[amount[2]] : 1);
  if (text === 'now') return -Infinity;
  return SEVERITIES.includes(text) ? SEVERITIES.indexOf(text) : text;
}

const collator = new Intl.Collator('en', {numeric: true});

/**
 * @param {number | string} a
 * @param {number | string} b
 */
function compare(a, b) {
  if (typeof a === 'string' && typeof b === 'string') return collator.compare(a, b);
  if (typeof a === 'number' && typeof b === 'number') return Number(a > b) - Number(a < b);
  return typeof a === 'number' ? -1 : 1;
}

/** @param {number} count */
const grouped = (count) => count.toLocaleString('en');

class Table {
  /**
   * @param {HTMLElement} box
   * @param {HTMLTableElement} table
   */
  constructor(box, table) {
    this.box = box;
    this.table = table;
    this.rows = [...table.tBodies[0].rows];
    this.opener = box.querySelector('.rest summary');
    this.unfolded = this.rows.filter((row) => !row.classList.contains('more')).length;
    this.search = document.createElement('input');
    this.status = document.createElement('output');
    if (this.rows.length > FEW_ROWS) this.addSearch();
    if (this.rows.length > 1) table.querySelectorAll('th').forEach((th) => this.addSorting(th));
  }

  addSearch() {
    const bar = document.createElement('p');

    bar.className = 'search';
    this.search.type = 'search';
    this.search.placeholder = `Search ${grouped(this.rows.length)} rows`;
    this.search.setAttribute('aria-label', this.search.placeholder);
    this.search.addEventListener('input', () => this.filter());
    bar.append(this.search, this.status);
    this.box.prepend(bar);
    // A search must not hide the row that a link leads to.
    addEventListener('hashchange', () => {
      const target = document.querySelector(':target');
      const owner = this.box.parentElement;
      if (!this.search.value || !owner || !owner.contains(target)) return;
      this.search.value = '';
      this.filter();
    });
  }

  /** @param {HTMLTableCellElement} heading */
  addSorting(heading) {
    const button = document.createElement('span'); // a real one is blank on later printed pages

    button.setAttribute('role', 'button');
    button.tabIndex = 0;
    button.append(...heading.childNodes);
    heading.append(button);
    heading.addEventListener('click', () => this.sort(heading));
    button.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      this.sort(heading);
    });
  }

  /**
   * Numbers start with the greatest. Empty cells are always last.
   * @param {HTMLTableCellElement} heading
   */
  sort(heading) {
    const was = heading.getAttribute('aria-sort');
    const rising = was ? was === 'descending' : heading.matches('.t, .told *');
    const keyed = this.rows.map((row) => ({row, key: keyOf(row.cells[heading.cellIndex])}));

    keyed.sort((a, b) => Number(a.key === '') - Number(b.key === '') ||
      (rising ? 1 : -1) * compare(a.key, b.key));
    this.rows = keyed.map(({row}) => row);
    this.rows.forEach((row) => this.table.tBodies[0].append(row));
    this.table.querySelectorAll('th').forEach((th) => th.removeAttribute('aria-sort'));
    heading.setAttribute('aria-sort', rising ? 'ascending' : 'descending');
    this.filter();
  }

  /** A row matches if it has every word. A * counts as a blank. */
  filter() {
    const words = this.search.value.toUpperCase().split(/[\s*]+/).filter(Boolean);
    const shown = words.length > 0 ? MATCHES_SHOWN : this.unfolded;
    const absent = Number(this.table.dataset.total) - this.rows.length;
    let matches = 0;

    for (const row of this.rows) {
      const text = [...row.cells].map((cell) => cell.textContent).join(' ').toUpperCase();
      row.hidden = !words.every((word) => text.includes(word));
      if (!row.hidden) matches++;
      if (this.opener) row.classList.toggle('more', matches > shown);
    }
    if (this.opener) {
      this.opener.textContent =
        `${grouped(matches - shown)} more ${matches - shown === 1 ? 'row' : 'rows'}`;
      /** @type {HTMLElement} */ (this.opener.parentElement).hidden = matches <= shown;
    }
    this.box.classList.toggle('searched', words.length > 0);
    this.status.textContent = words.length === 0 ? '' :
      `${grouped(matches)} of ${grouped(this.rows.length)} match.` +
      (absent > 0 ? ` ${grouped(absent)} more are not on this page, and were not searched.` : '');
  }
}

for (const table of document.querySelectorAll('table.rows')) {
  new Table(/** @type {HTMLElement} */ (table.closest('.table')),
    /** @type {HTMLTableElement} */ (table));
}
