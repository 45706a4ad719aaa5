// React Router 7 hands Vite 8 a deprecated option, through a logger that no setting of ours reaches.
const { warn } = console;
console.warn = (...parts) => {
  if (!String(parts[0]).includes('The `envFile` option is deprecated')) warn(...parts);
};
