// Plays the server's recordings of the tunes and effects.

import catalogue from "./catalogue.js";

const STALE_MILLISECONDS = 500;
const RETRY_MILLISECONDS = 3000;
const PATIENCE_MILLISECONDS = 30000;

/** As `mix` in devices/sound/synth.py does. A phase has 16 bits of fraction. */
function mixed({ rate, tick, waves, voices }) {
  const buffer = new AudioBuffer({ sampleRate: rate, length: voices[0].length * tick });
  const samples = buffer.getChannelData(0);
  for (const tones of voices) {
    tones.forEach((tone, count) => {
      if (!tone) return;
      const [wave, phase, step, level] = tone;
      const table = waves[wave];
      for (let n = 0; n < tick; n++) {
        samples[count * tick + n] += (table[((phase + n * step) >>> 16) & (table.length - 1)] * level) / 32768;
      }
    });
  }
  return buffer;
}

export class Sound {
  #context = null;
  #volume = null;
  #recordings = new Map();
  #effects = new Map();
  #wanted = { tune: null, gain: 0 };
  #source = null;
  /** The name of the tune that is playing or being fetched. */
  tune = null;

  constructor() {
    // Browsers allow sound only once the visitor has pressed something.
    for (const kind of ["keydown", "pointerup", "touchend"]) addEventListener(kind, () => this.wake(), true);
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#context?.suspend();
      else this.#context?.resume();
    });
  }

  wake() {
    if (!this.#context && window.AudioContext) {
      this.#context = new AudioContext();
      this.#volume = new GainNode(this.#context);
      this.#volume.connect(this.#context.destination);
      catalogue.effects.forEach((name) => this.#recording(name));
      this.music(this.#wanted);
    }
    // After a call, iOS leaves it "interrupted".
    if (["suspended", "interrupted"].includes(this.#context?.state)) this.#context.resume();
  }

  async effect(name) {
    if (this.#context?.state !== "running") return;
    const asked = performance.now();
    const buffer = await this.#recording(name);
    if (!buffer || performance.now() - asked > STALE_MILLISECONDS) return;
    this.#effects.get(name)?.stop();
    this.#effects.set(name, this.#start({ buffer }, this.#context.destination));
  }

  async music(wanted) {
    this.#wanted = wanted;
    if (!this.#context) return;
    this.#volume.gain.value = wanted.gain;
    const name = wanted.tune === null ? null : catalogue.tunes.at(wanted.tune % catalogue.tunes.length);
    if (name === this.tune) return;
    this.tune = name;
    this.#source?.stop();
    this.#source = null;
    const buffer = name && (await this.#recording(name));
    if (!name || name !== this.tune || this.#source) return;
    if (buffer) {
      this.#source = this.#start({ buffer, loop: true }, this.#volume);
    } else {
      this.tune = null;
      setTimeout(() => this.music(this.#wanted), RETRY_MILLISECONDS);
    }
  }

  #start(options, destination) {
    const source = new AudioBufferSourceNode(this.#context, options);
    source.connect(destination);
    source.start();
    return source;
  }

  #recording(name) {
    if (!this.#recordings.has(name)) {
      this.#recordings.set(name, this.#fetch(name).catch(() => void this.#recordings.delete(name)));
    }
    return this.#recordings.get(name);
  }

  async #fetch(name) {
    const isTune = catalogue.tunes.includes(name);
    const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
    const response = await fetch(`sound/${name}.${isTune ? "json" : "wav"}`, { signal });
    return isTune ? mixed(await response.json()) : this.#context.decodeAudioData(await response.arrayBuffer());
  }
}
