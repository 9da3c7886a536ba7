// Drives chromium over a pipe. It reads one step a line from standard input: a word of `steps`,
// then its argument. It prints what the steps give, and fails on any error in the page.
/* eslint-env node */
const {spawn} = require('child_process');
const {readFileSync, writeFileSync} = require('fs');

const browser = spawn('chromium', [
  '--headless', '--remote-debugging-pipe', '--disable-gpu', '--disable-quic', '--no-first-run',
  '--disable-background-networking', '--disable-component-update', '--disable-sync',
  '--hide-scrollbars', `--user-data-dir=${process.cwd()}/profile`,
  ...(process.getuid() === 0 ? ['--no-sandbox'] : []),
], {stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe']});

/** @type {Map<number | string, (message: any) => void>} by a call's number, or an event's name */
const awaited = new Map();
let calls = 0;
let unread = '';
/** @type {string | undefined} */
let sessionId;

browser.stdio[4].setEncoding('utf8');
browser.stdio[4].on('data', (text) => {
  const messages = (unread + text).split('\0');
  unread = messages.pop() || '';
  for (const message of messages.map((json) => JSON.parse(json))) {
    const take = awaited.get(message.id || message.method);
    if (take) take(message);
  }
});

/** @param {unknown} fault */
function fail(fault) {
  console.error(fault instanceof Error ? fault.message : JSON.stringify(fault));
  process.exitCode = 1;
}

/**
 * @param {string} method
 * @returns {Promise<any>}
 */
function send(method, params = {}) {
  return new Promise((resolve, reject) => {
    awaited.set(++calls, ({error, result}) => error ? reject(error) : resolve(result));
    browser.stdio[3].write(JSON.stringify({id: calls, sessionId, method, params}) + '\0');
  });
}

/** @param {string} expression */
async function evaluate(expression) {
  const {result, exceptionDetails} =
    await send('Runtime.evaluate', {expression, returnByValue: true});
  if (exceptionDetails) throw new Error(`${expression}: ${result.description}`);
  return result.value;
}

/** Lets the page draw itself, and so see what has come into view. */
const settle = () => send('Page.captureScreenshot',
  {clip: {x: 0, y: 0, width: 1, height: 1, scale: 1}});

/** @param {string} selector */
const all = (selector) => `[...document.querySelectorAll(${JSON.stringify(selector)})]` +
  '.filter((e) => e.checkVisibility())';

/**
 * The point on the first visible match. A number before the selector is the share of its width.
 * @param {string} argument
 * @returns {Promise<{x: number, y: number}>}
 */
function pointOn(argument) {
  const [, share = 0.5, selector] = /^(?:([\d.]*\d) )?(.*)/.exec(argument) || [];
  return evaluate(`{ const e = ${all(selector)}[0]; e.scrollIntoViewIfNeeded();
    const r = e.getClientRects()[0]; ({x: r.x + ${share} * r.width, y: r.y + r.height / 2}) }`);
}

/** @type {(type: string, point: object) => Promise<void>} */
const mouse = (type, point) => send('Input.dispatchMouseEvent',
  {type, ...point, ...(type === 'mouseMoved' ? {} : {button: 'left', clickCount: 1})});

/** @type {Record<string, (argument: string) => Promise<unknown>>} */
const steps = {
  scripts: (state) => send('Emulation.setScriptExecutionDisabled', {value: state === 'off'}),
  async screen(size) {
    const [width, height] = size.split('x').map(Number);
    await send('Emulation.setDeviceMetricsOverride',
      {width, height, deviceScaleFactor: 1, mobile: width < 600});
    await send('Emulation.setTouchEmulationEnabled', {enabled: width < 600});
  },
  async open(file) {
    const loaded = new Promise((resolve) => awaited.set('Page.loadEventFired', resolve));
    await send('Page.navigate', {url: `file://${process.cwd()}/${file}`});
    await loaded;
  },
  show: (selector) => evaluate(`${all(selector)}[0].scrollIntoView()`),
  hover: async (argument) => mouse('mouseMoved', await pointOn(argument)),
  async click(argument) {
    const point = await pointOn(argument);
    await mouse('mousePressed', point);
    await mouse('mouseReleased', point);
  },
  press: async (argument) => mouse('mousePressed', await pointOn(argument)),
  release: async (argument) => mouse('mouseReleased', await pointOn(argument)),
  async tap(argument) {
    await send('Input.dispatchTouchEvent',
      {type: 'touchStart', touchPoints: [await pointOn(argument)]});
    await send('Input.dispatchTouchEvent', {type: 'touchEnd', touchPoints: []});
  },
  focus: (selector) => evaluate(`${all(selector)}[0].focus()`),
  key: (key) => send('Input.dispatchKeyEvent', {type: 'keyDown', key}),
  type: (text) => send('Input.insertText', {text}),
  // Each of these three prints one line.
  text: async (selector) => console.log(await evaluate(
    `${all(selector)}.map((e) => e.innerText.trim().replace(/\\s+/g, ' ')).join('|')`)),
  count: async (selector) => console.log(await evaluate(`${all(selector)}.length`)),
  value: async (expression) => console.log(await evaluate(expression)),
  picture: async (file) => writeFileSync(file,
    (await send('Page.captureScreenshot')).data, 'base64'),
  pdf: async (file) => writeFileSync(file, (await send('Page.printToPDF',
    {paperWidth: 8.27, paperHeight: 11.69})).data, 'base64'),
};

async function main() {
  const {targetId} = await send('Target.createTarget', {url: 'about:blank'});
  ({sessionId} = await send('Target.attachToTarget', {targetId, flatten: true}));
  awaited.set('Runtime.exceptionThrown', fail);
  await send('Runtime.enable');
  await send('Page.enable');
  for (const line of readFileSync(0, 'utf8').split(/\n */).filter(Boolean)) {
    const [word] = line.split(' ');
    await steps[word](line.slice(word.length + 1));
    if (['open', 'show', 'click', 'tap', 'hover'].includes(word)) await settle();
  }
}

// A browser that has died would otherwise leave the steps undone, and no sign of it.
process.exitCode = 2;
main().then(() => process.exitCode &= 1, fail).then(() => {
  sessionId = undefined;
  send('Browser.close');
});
