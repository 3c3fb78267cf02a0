twice.outputSchema = "n:int";
function twice(n) {
  return n === null ? null : 2 * n;
}

const Spread = {
  outputSchema: "spread:long",
  start(factor = 1) { this.factor = factor ?? 0; this.counts = new Map(); },
  add(n, count = 1) { this.counts.set(n, (this.counts.get(n) ?? 0) + count); },
  merge(other) { other.counts.forEach((count, n) => this.add(n, count)); },
  result() {
    let total = 0;
    this.counts.forEach((count, n) => { total += (n ?? 7) * count ** 2; });
    return this.factor * total;
  },
};

const Squares = {
  outputSchema: "squares:long",
  start() { this.total = 0; },
  add(n) { this.total += n ** 2; },
  result() { return this.total; },
};
