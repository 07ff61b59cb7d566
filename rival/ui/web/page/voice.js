// Reads each step's news and orders aloud, if the player has asked for that in Settings.

const speech = window.speechSynthesis;
let heard;
let wanted = false;
let allowed = false;

export function readAloud({ aloud, lines, moment }) {
  if (!speech) return;
  if (wanted && !aloud) speech.cancel();
  wanted = aloud;
  if (!lines.length || moment === heard) return;
  heard = moment;
  if (!aloud) return;
  // Some browsers' usual voice is a service on the internet, which would be sent the text.
  const voices = speech.getVoices();
  const local = voices.filter((voice) => voice.localService);
  const english = local.filter((voice) => voice.lang.startsWith("en"));
  const voice = english.find((voice) => voice.default) ?? english[0] ?? local[0] ?? null;
  if (voices.length && !voice) return;
  speech.cancel();
  for (const { text } of lines) speech.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: "en", voice }));
}

// iOS stays silent until something has been spoken in answer to a tap.
addEventListener("touchend", () => {
  if (wanted && !allowed) speech.speak(new SpeechSynthesisUtterance(""));
  allowed ||= wanted;
});
