// Reads the news and the orders aloud, with a voice that is on the device.

const speech = window.speechSynthesis;
let wanted = false;
let allowed = false;

/** @param {import("./screen.js").Sheet["speech"]} unsaid */
export function say(unsaid) {
  const [lines, afresh] = unsaid ?? [[], wanted];
  wanted = Boolean(unsaid);
  if (afresh) speech?.cancel(); // What is still being said is out of date.
  if (!speech || !lines.length) return;
  const voices = speech.getVoices();
  const local = voices.filter((voice) => voice.localService);
  const english = local.filter((voice) => voice.lang.startsWith("en"));
  // Where every voice is local, the browser chooses: Safari marks them all as default, the comic ones too.
  // Elsewhere its choice may be a service on the internet, which would be sent the text.
  const mustChoose = local.length < voices.length;
  const voice = mustChoose ? (english.find((each) => each.default) ?? english[0] ?? local[0]) : null;
  if (voice === undefined) return;
  const lang = navigator.language.startsWith("en") ? navigator.language : "en-US";
  for (const line of lines) speech.speak(Object.assign(new SpeechSynthesisUtterance(line), { lang, voice }));
}

// iOS stays silent until something has been spoken in answer to a tap.
addEventListener("touchend", () => {
  if (wanted && !allowed) speech?.speak(new SpeechSynthesisUtterance(""));
  allowed ||= wanted;
});
