// Making an element and setting its properties in one step.

export const element = (name, properties) =>
  Object.assign(document.createElement(name), properties);
