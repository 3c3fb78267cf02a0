// An aggregate for USING javascript.

const Commonest = {
  outputSchema: "letter:chararray, times:long",

  start() {
    this.counts = new Map();
  },

  add(name) {
    for (const letter of (name ?? "").toLowerCase()) {
      if (letter !== letter.toUpperCase()) this.count(letter, 1);
    }
  },

  merge(other) {
    other.counts.forEach((times, letter) => this.count(letter, times));
  },

  result() {
    return Array.from(this.counts).sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1))[0];
  },

  count(letter, times) {
    this.counts.set(letter, (this.counts.get(letter) ?? 0) + times);
  },
};
