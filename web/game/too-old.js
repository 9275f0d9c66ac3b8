// Tells a browser that is too old for the game so. It is a script of its own, in old syntax, since
// such a browser may not be able to read the others.

(function () {
  try {
    // An older browser doesn't know the policy under which this page may compile even an empty module.
    new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]));
    // This came to each browser with the last of what the scripts and the module need, or later.
    if ("at" in Array.prototype) return;
  } catch (error) {
    console.info(error);
  }
  var status = /** @type {HTMLElement} */ (document.getElementById("status"));
  status.textContent = "This browser is too old for the game, or has WebAssembly turned off. It needs iOS or Safari 16, Chrome 97 or Firefox 90, or a later one.";
  document.body.setAttribute("data-too-old", "");
})();
