import js from "@eslint/js";
import globals from "globals";

const miniquad = { importObject: false, into_sapp_keycode: false, wasm_memory: true, wasm_exports: true, high_dpi: true };

export default [
  js.configs.recommended,
  { files: ["game/**"], languageOptions: { globals: { ...globals.browser, ...miniquad } } },
  { files: ["page/**"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
