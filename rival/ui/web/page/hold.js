// textual.js starts its terminal on load, and terminal.js must start it later. WebKit can fire load
// before a module runs, but never before a classic deferred script.
window.startTerminal = window.onload;
window.onload = null;
