// English or Chinese: as `?lang=` says, or else as the browser prefers.

let chinese = (new URLSearchParams(location.search).get("lang") ?? navigator.language).startsWith("zh");
declareLanguage();

export function switchLanguage(): void {
  chinese = !chinese;
  declareLanguage();
  history.replaceState(history.state, "", `?lang=${chinese ? "zh" : "en"}${location.hash}`);
}

/** A table of words that is always in the current language. Neither language can lack an entry. */
export function bilingual<Words extends object>(en: Words, zh: NoInfer<Words>): Words {
  return new Proxy(en, { get: (_, key) => (chinese ? zh : en)[key as keyof Words] });
}

function declareLanguage(): void {
  document.documentElement.lang = chinese ? "zh-Hans" : "en";
}
