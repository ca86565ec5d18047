// Plays the server's recordings of the tunes and effects.

import catalogue from "./catalogue.js";

const STALE_MILLISECONDS = 500;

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
    for (const kind of ["keydown", "pointerup"]) addEventListener(kind, () => this.wake(), true);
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
    if (this.#context?.state === "suspended") this.#context.resume();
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
    if (buffer && name === this.tune && !this.#source) {
      this.#source = this.#start({ buffer, loop: true }, this.#volume);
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
      const recording = fetch(`sound/${name}.wav`)
        .then((response) => response.arrayBuffer())
        .then((bytes) => this.#context.decodeAudioData(bytes))
        .catch(() => void this.#recordings.delete(name));
      this.#recordings.set(name, recording);
    }
    return this.#recordings.get(name);
  }
}
