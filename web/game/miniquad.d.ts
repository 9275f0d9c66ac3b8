// What miniquad's loader, gl.js, leaves among the page's globals, and what the module exports.

declare var importObject: { env: WebAssembly.ModuleImports };
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: Game;
declare var high_dpi: boolean;
declare function into_sapp_keycode(code: string): number | undefined;

interface Game {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  resize(width: number, height: number): void;
  focus(hasFocus: boolean): void;
  key_down(key: number, modifiers: number, isRepeat: boolean): void;
  key_up(key: number, modifiers: number): void;
  key_press(character: number): void;
  mouse_move(x: number, y: number): void;
  mouse_down(x: number, y: number, button: number): void;
  mouse_up(x: number, y: number, button: number): void;
  mouse_wheel(x: number, y: number): void;
  touch(phase: number, id: number, x: number, y: number): void;
  think(): void;
}
