// The page's own words, in the visitor's language.

export const later = (message) => message;

export const tr = (message) => message;
