// A document of the game's in local storage. Storage that is full or switched off throws, which
// the game reports and plays on.
const attempt = (action) => (text) => {
  try {
    return {text: action(text)};
  } catch (error) {
    return {error: `the browser's storage refused (${error.name})`};
  }
};

export const storage = (key) => ({
  read: attempt(() => localStorage.getItem(key)),
  write: attempt((text) => localStorage.setItem(key, text)),
  setAside: attempt(() => {
    let number = 1;
    while (localStorage.getItem(`${key}.damaged-${number}`) !== null) ++number;
    localStorage.setItem(`${key}.damaged-${number}`, localStorage.getItem(key));
    localStorage.removeItem(key);
    return `${key}.damaged-${number}`;
  }),
});
