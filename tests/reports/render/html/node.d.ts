// The part of Node.js that browser.js uses.
interface Pipe {
  write(text: string): void;
  setEncoding(name: string): void;
  on(event: 'data', read: (text: string) => void): void;
}

declare const process: { getuid(): number; cwd(): string; exitCode: number };

declare module 'child_process' {
  function spawn(program: string, words: string[], options: { stdio: string[] }):
    { stdio: Pipe[] };
}

declare module 'fs' {
  function readFileSync(file: number, encoding: string): string;
  function writeFileSync(file: string, text: string, encoding: string): void;
}
