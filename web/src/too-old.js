// Tells a browser that is too old so. It is a script of its own, in old syntax, as such a browser may not read the rest.
// Each of these is the last thing that the app needs to have come to one of the engines.
if (!(Promise.withResolvers && window.WebAssembly && window.CSS && CSS.supports("color", "light-dark(red, red)")))
  document.documentElement.className = "too-old";
