// Puts a chart that can be zoomed in place of each picture of lines, as it comes into view.
// The library is given only numbers. Names are read from the picture and its legend, as text.
// Times are UTC, in milliseconds.
/* global Dygraph */

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
const DAY = 86400000;
const HELP = 'Drag to zoom. Keys: \u2190 \u2192 + \u2212 Esc';

/**
 * One interval, with a value for each series: null where it has none, and NaN for a gap.
 * @typedef {{start: number, end: number, offset: number, values: (number | null)[]}} Moment
 */

/** @param {Moment} moment */
const middleOf = (moment) => (moment.start + moment.end) / 2;

/**
 * @param {Element} element
 * @param {string} name
 */
const numbersOf = (element, name) => (element.getAttribute(name) || '').split(' ').map(Number);

/**
 * Reads the points of each series, which lines.c writes and describes.
 * @param {Element[]} series
 * @returns {Moment[]} in time order
 */
function readMoments(series) {
  /** @type {Map<number, Moment>} */
  const moments = new Map();

  series.forEach((item, index) => {
    let [start, length, offset] = [0, 0, 0];
    /** @type {(from: number, to: number, value: number) => void} */
    const add = (from, to, value) => {
      const moment = moments.get(from + to) ||
        {start: from, end: to, offset, values: series.map(() => null)};
      moment.values[index] = value;
      moments.set(from + to, moment);
    };
    for (const word of (item.getAttribute('data-points') || '').split(' ')) {
      if (word === '|') {
        add(start + 1, start + 1, NaN);
      } else if (word[0] === '@') {
        [start, length, offset] = word.slice(1).split(',').map((seconds) => 1000 * Number(seconds));
      } else if (word[0] === '+') {
        start += Number(word) * length;
      } else {
        add(start, start + length, Number(word));
        start += length;
      }
    }
  });
  return [...moments.values()].sort((a, b) => middleOf(a) - middleOf(b));
}

/** @param {Moment} moment */
function spanText({start, end, offset}) {
  const length = start % 60000 === 0 && end % 60000 === 0 ? 16 : 19;
  const [from, to] = [start, end].map(
    (time) => new Date(time + offset).toISOString().replace('T', ' ').slice(0, length));

  return start === end ? from : `${from} to ${end - start < DAY ? to.slice(11) : to}`;
}

/**
 * @param {Date} local
 * @param {number} span
 */
function tickText(local, span) {
  const month = MONTHS[local.getUTCMonth()];

  if (local.getTime() % DAY !== 0) {
    return local.toISOString().slice(11, local.getUTCSeconds() ? 19 : 16);
  }
  return span > 360 * DAY ? `${month} ${local.getUTCFullYear()}` : `${local.getUTCDate()} ${month}`;
}

/** @param {number} value */
const shortNumber = (value) => value.toLocaleString('en',
  {notation: 'compact', maximumSignificantDigits: 4})
  .replace('K', 'k').replace('B', 'G');

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), {className});

  element.append(...children);
  return element;
}

class Chart {
  /** @param {Element} picture */
  constructor(picture) {
    const figure = /** @type {HTMLElement} */ (picture.parentElement);
    const unit = figure.querySelector('.unit');

    this.picture = picture;
    this.series = [...figure.querySelectorAll('[data-points]')];
    this.unit = unit ? unit.textContent : '';
    this.whole = numbersOf(picture, 'data-span').map((seconds) => 1000 * seconds);
    this.moments = readMoments(this.series);
    this.readable = this.moments.filter(({values}) => values.some(Number.isFinite));
    this.place = -1; // in readable
    this.canvas = make('div', 'canvas');
    this.readout = make('output', 'readout');
    this.box = make('div', 'live', this.canvas, this.buttons(), this.readout);
    this.box.tabIndex = 0;
    this.box.setAttribute('role', 'group');
    this.box.setAttribute('aria-label', `${picture.getAttribute('aria-label')}. ${HELP}`);
    picture.before(this.box);
    this.graph = new Dygraph(this.canvas,
      this.moments.map((moment) => [middleOf(moment), ...moment.values]), this.options());
    this.listen();
  }

  options() {
    const keys = this.series.map((item) => /** @type {Element} */ (item.querySelector('i')));
    const {mousedown, dblclick} = Dygraph.defaultInteractionModel;

    return {
      labels: ['time', ...keys.map((_, index) => `s${index}`)],
      series: Object.fromEntries(keys.map((key, index) => [`s${index}`, {
        color: getComputedStyle(key).color,
        strokePattern: key.matches('.m') ? [5, 3] : null,
      }])),
      // Its own handling of touch would keep a finger from scrolling the page.
      interactionModel: {mousedown, dblclick, willDestroyContextMyself: true},
      dateWindow: this.whole,
      valueRange: this.picture.querySelector('[data-mark]') &&
        numbersOf(this.picture, 'data-range'),
      includeZero: true,
      connectSeparatedPoints: true,
      legend: 'never',
      labelsUTC: true,
      strokeWidth: 1.4,
      pointSize: 2,
      rightGap: 14,
      yRangePad: 8,
      axisLabelFontSize: 11,
      axisLineColor: '#8793a1',
      gridLineColor: '#c5ccd4',
      axes: {
        x: {drawGrid: false, pixelsPerLabel: 55, ticker: this.ticks.bind(this)},
        y: {axisLabelWidth: 38, pixelsPerLabel: 26, axisLabelFormatter: shortNumber},
      },
      underlayCallback: this.drawMarks.bind(this),
    };
  }

  /** @param {number} time */
  placeNear(time) {
    const distance = (/** @type {Moment} */ moment) => Math.abs(middleOf(moment) - time);

    return this.readable.reduce(
      (best, moment, place) => distance(moment) < distance(this.readable[best]) ? place : best, 0);
  }

  /**
   * Ticks fall on round times of the system's clock, so they shift where it does.
   * @type {typeof Dygraph.dateTicker}
   */
  ticks(from, to, pixels, options, graph) {
    const offsetAt = (/** @type {number} */ time) => this.readable[this.placeNear(time)].offset;
    const first = offsetAt(from);

    return Dygraph.dateTicker(from + first, to + offsetAt(to), pixels,
      (/** @type {string} */ name) => name === 'axisLabelFormatter' ? () => '' :
        /** @type {Function} */ (options)(name), graph)
      .map(({v}) => ({v: v - offsetAt(v - first), label: tickText(new Date(v), to - from)}));
  }

  /**
   * The episodes, the marks and the names of the limits, as the picture has them.
   * @param {CanvasRenderingContext2D} pen
   * @param {ReturnType<Dygraph['getArea']>} area
   * @param {Dygraph} graph
   */
  drawMarks(pen, area, graph) {
    pen.save();
    pen.font = '11px system-ui, sans-serif';
    for (const band of this.picture.querySelectorAll('.e')) {
      const [left, right] = numbersOf(band, 'data-span').map((s) => graph.toDomXCoord(1000 * s));
      Object.assign(pen, {fillStyle: getComputedStyle(band).color, textAlign: 'center'});
      pen.fillText((band.textContent || '').slice(-1), (left + right) / 2, area.y + 10);
      pen.globalAlpha = 0.25;
      pen.fillRect(left - 1, area.y, right - left + 2, area.h);
      pen.globalAlpha = 1;
    }
    pen.setLineDash([5, 3]);
    for (const name of this.picture.querySelectorAll('text.m')) {
      const isMark = name.hasAttribute('data-mark');
      const y = graph.toDomYCoord(numbersOf(name, isMark ? 'data-mark' : 'data-limit')[0]);
      const onRight = name.matches('.y');
      pen.fillStyle = pen.strokeStyle = getComputedStyle(name).color;
      pen.textAlign = onRight ? 'right' : 'left';
      pen.fillText(name.textContent || '', area.x + (onRight ? area.w : 3), y + (y < 14 ? 12 : -3));
      if (isMark) pen.stroke(new Path2D(`M${area.x} ${y}h${area.w}`));
    }
    pen.restore();
  }

  buttons() {
    /** @type {[string, string, number][]} */
    const zooms = [['+', 'Zoom in', 1 / 3], ['\u2212', 'Zoom out', 3], ['all', 'Show all', 1e9]];

    return make('div', 'zoom', ...zooms.map(([text, title, factor]) => {
      const button = Object.assign(make('button', '', text), {title, tabIndex: -1});
      button.addEventListener('click', () => this.zoom(factor));
      return button;
    }));
  }

  /**
   * Shows `factor` times as much time, around the chosen interval.
   * @param {number} factor
   */
  zoom(factor) {
    const [from, to] = this.graph.xAxisRange();
    const [first, last] = this.whole;
    const middle = this.place < 0 ? (from + to) / 2 : middleOf(this.readable[this.place]);
    const span = Math.min(Math.max((to - from) * factor, 300000), last - first);
    const start = Math.min(Math.max(middle - span / 2, first), last - span);

    this.graph.updateOptions({dateWindow: [start, start + span]});
    if (this.place >= 0) this.graph.setSelection(this.moments.indexOf(this.readable[this.place]));
  }

  /** @param {number} place */
  choose(place) {
    this.place = Math.min(Math.max(place, 0), this.readable.length - 1);
    const moment = this.readable[this.place];
    const [from, to] = this.graph.xAxisRange();

    if (moment.end < from || moment.start > to) this.zoom(1);
    this.graph.setSelection(this.moments.indexOf(moment));
    this.readout.textContent = '';
    this.readout.append(make('b', '', spanText(moment)));
    this.series.forEach((item, index) => {
      const value = moment.values[index];
      if (value === null || Number.isNaN(value)) return;
      const [key, name] = [...item.querySelectorAll('i, span')].map((part) => part.cloneNode(true));
      const number = value.toLocaleString('en', {maximumFractionDigits: 20});
      this.readout.append(make('div', '', key, ' ', name, ': ',
        make('b', '', number), this.unit === '%' ? '%' : ` ${this.unit}`));
    });
    this.readout.append(make('small', '', HELP));
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    /** @type {Record<string, () => void>} */
    const actions = {
      'ArrowLeft': () => this.choose(this.place - 1),
      'ArrowRight': () => this.choose(this.place + 1),
      'Home': () => this.choose(0),
      'End': () => this.choose(Infinity),
      '+': () => this.zoom(1 / 3),
      '=': () => this.zoom(1 / 3),
      '-': () => this.zoom(3),
      'Escape': () => this.zoom(Infinity),
    };

    if (!actions[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    actions[event.key]();
  }

  listen() {
    const point = (/** @type {PointerEvent} */ event) => this.choose(this.placeNear(
      this.graph.toDataXCoord(event.clientX - this.canvas.getBoundingClientRect().left)));

    this.canvas.addEventListener('pointermove', point);
    this.canvas.addEventListener('pointerdown', (event) => {
      point(event);
      this.box.focus({preventScroll: true});
    });
    this.box.addEventListener('keydown', (event) => this.press(event));
    // The keyboard starts at the worst point.
    this.box.addEventListener('focus', () => {
      const worst = this.picture.getAttribute('data-worst');
      this.choose(this.place < 0 ? this.placeNear(1000 * Number(worst)) : this.place);
    });
  }
}

if (typeof Dygraph !== 'undefined') {
  const watcher = new IntersectionObserver((entries) => {
    for (const {target, isIntersecting} of entries) {
      if (!isIntersecting) continue;
      watcher.unobserve(target);
      new Chart(target);
    }
  }, {rootMargin: '300px'});
  document.querySelectorAll('svg.lines').forEach((picture) => watcher.observe(picture));
}
