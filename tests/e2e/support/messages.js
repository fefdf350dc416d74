// The game's words, from its language files.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./paths.js";

/** Each id with its Fluent source. */
function messages(tag) {
  const source = readFileSync(join(root, "languages", `${tag}.ftl`), "utf8");
  return new Map([...source.matchAll(/^(\w+) =(.*(?:\n .*)*)/gm)].map(([, id, text]) => [id, text.trim()]));
}

export function message(tag, id) {
  return messages(tag).get(id);
}

/** A pattern for whatever an English label may be in that language. */
export function translated(tag, label) {
  const pattern = (text) =>
    text.replace(/\{ \$(\w+) \}|[$()*+.?[\\\]^{|}]/g, (found, argument) => {
      if (!argument) return `\\${found}`;
      return argument === "title" ? ".+" : (label.match(/\d+/)?.[0] ?? "\\d+");
    });
  const theirs = messages(tag);
  const alike = [...messages("en")].filter(([, text]) => new RegExp(`^${pattern(text)}$`).test(label));
  return new RegExp(`^(${alike.map(([id]) => pattern(theirs.get(id))).join("|")})$`);
}
