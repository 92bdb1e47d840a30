// What the page's address asks for.

const query = new URLSearchParams(location.search);

export const askedLanguage = query.get("lang");
