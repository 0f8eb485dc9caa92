// The page's language. Its fixed English text is in index.html.

import { ENGLISH } from "./english.js";
import { KOREAN, KOREAN_PAGE } from "./korean.js";

const preferred = navigator.languages.find((tag) => /^(en|ko)\b/i.test(tag));
export const language = /^ko/i.test(preferred ?? "") ? "ko" : "en";
export const words = language === "ko" ? KOREAN : ENGLISH;

export function translatePage() {
  if (language !== "ko") return;
  document.documentElement.lang = language;
  const texts = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    node.nodeValue = KOREAN_PAGE[node.nodeValue?.trim() ?? ""] ?? node.nodeValue;
  }
  for (const name of ["aria-label", "title", "placeholder"]) {
    for (const element of document.querySelectorAll(`[${name}]`)) {
      const english = element.getAttribute(name) ?? "";
      element.setAttribute(name, KOREAN_PAGE[english] ?? english);
    }
  }
}
