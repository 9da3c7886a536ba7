// The part of the chart library that charts.js uses.
interface DygraphTick {
  v: number;
  label: string;
}

declare class Dygraph {
  static defaultInteractionModel: { mousedown: unknown; dblclick: unknown };
  static dateTicker(from: number, to: number, pixels: number, options: unknown,
                    graph: Dygraph): DygraphTick[];
  constructor(element: HTMLElement, rows: (number | null)[][], options: object);
  getArea(): { x: number; y: number; w: number; h: number };
  resize(): void;
  setSelection(row: number | false): void;
  toDataXCoord(pixel: number): number;
  toDomXCoord(time: number): number;
  toDomYCoord(value: number): number;
  updateOptions(options: object): void;
  xAxisRange(): [number, number];
}
