export type Details = Readonly<Record<string, string | number | undefined>>;

/** Text in which `{name}` stands for a detail and `{name|one|many}` for a word that agrees with it. */
export type Phrase = string | ((details: Details) => string);

const digits = (value: string | number = ""): string =>
  typeof value === "number" && value > 9999 ? value.toLocaleString("en") : `${value}`;

export function fill(phrase: Phrase, details: Details = {}): string {
  if (typeof phrase === "function") return phrase(details);
  return phrase.replace(/\{(\w+)(?:\|(.*?)\|(.*?))?\}/g, (_, name: string, one?: string, many = "") =>
    one === undefined ? digits(details[name]) : details[name] === 1 ? one : many,
  );
}
