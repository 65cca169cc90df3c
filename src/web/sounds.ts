// Small sounds, made on the spot so that the page carries no recordings.

/** When it begins and how long it lasts, in seconds; its pitch, and the pitch that it glides to, in hertz. */
type Note = readonly [start: number, length: number, pitch: number, glide?: number];

const run = (pitches: readonly number[], gap: number, length = gap * 1.6): Note[] =>
  pitches.map((pitch, index) => [index * gap, length, pitch]);

const SOUNDS = {
  hop: [[0, 0.07, 420, 620]],
  dice: run([210, 330, 180, 290, 240, 170], 0.075, 0.035),
  card: [[0, 0.12, 300, 900]],
  climb: run([392, 440, 494, 587, 659, 784], 0.1),
  slide: [[0, 0.8, 720, 140]],
  bump: [[0, 0.25, 200, 60]],
  gain: run([988, 1319], 0.07, 0.18),
  loss: run([330, 262], 0.09),
  right: run([523, 659, 1047], 0.1, 0.25),
  wrong: run([233, 185], 0.2),
  win: [...run([523, 659, 784, 1047], 0.13), ...[784, 1047, 1319].map((pitch): Note => [0.6, 0.8, pitch])],
  end: run([392, 349, 330, 262], 0.22),
} satisfies Record<string, readonly Note[]>;

export type Sound = keyof typeof SOUNDS;

let context: AudioContext | undefined;

export function play(sound: Sound): void {
  // A browser allows no sound before the first press, and some have none at all.
  if (typeof AudioContext === 'undefined' || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  if (context.state !== 'running') context.resume().catch(() => {});
  for (const [start, length, pitch, glide = pitch] of SOUNDS[sound] as readonly Note[]) {
    const at = context.currentTime + start;
    const voice = new OscillatorNode(context, { type: 'triangle' });
    const volume = new GainNode(context, { gain: 0 });
    voice.frequency.setValueAtTime(pitch, at).exponentialRampToValueAtTime(glide, at + length);
    volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(0.16, at + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.004, at + length);
    voice.connect(volume).connect(context.destination);
    voice.start(at);
    voice.stop(at + length);
  }
}
