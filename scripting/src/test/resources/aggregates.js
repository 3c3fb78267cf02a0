// For AggregatesTest.

const Mean = {
  outputSchema: "mean:double",
  start() { this.n = 0; this.total = 0; },
  add(x) { if (x !== null) { this.n++; this.total += x; } },
  merge(other) { this.n += other.n; this.total += other.total; },
  result() { return this.n ? this.total / this.n : null; },
};

const like = (base, methods) => Object.assign({}, base, methods);

const Forgetful = like(Mean, { merge(other) { this.n += other.n; } });
const Returning = like(Mean, { merge(other) { return {}; } });
const Failing = like(Mean, {
  add(x) {
    if (x === 13) throw new Error("unlucky");
    Mean.add.call(this, x);
  },
});
const Stuck = like(Mean, {
  add(x) { Mean.add.call(this, x); this.source = {rows: [() => x]}; },
});
const Arrow = like(Mean, { add: x => { this.n++; } });

const Joined = {
  outputSchema: "joined:chararray",
  start() { this.parts = []; this.spell = x => String(x); },
  add(x) { this.parts.push(this.spell(x)); },
  result() { return this.parts.join(""); },
};
const JoinedBy = like(Joined, { start(glue) { this.parts = []; this.spell = x => x + glue; } });

const Weighted = {
  outputSchema: "total:long",
  start(factor = 1) { this.factor = factor; this.total = 0; },
  add(x, weight) { this.total += this.factor * x * weight; },
  merge(other) { this.total += other.total; },
  result() { return this.total; },
};

const Endless = { outputSchema: "n:int", add(x) {} };

const own = () => [
  new Map([[1, new Set([2n ** 70n, "\ud800"])]]), new Date(5), new Uint8Array([255]),
  new Float64Array([0.5]), -0, undefined, [1, , 3], {7: null, a: true}, Object.create(null),
];
const show = value =>
  typeof value !== "object" || value === null
    ? typeof value + (Object.is(value, -0) ? "-0" : String(value))
    : value.constructor?.name + (value.getTime?.() ?? "") +
      `(${(value.entries && !Array.isArray(value) ? Array.from(value.entries()) : Object.entries(value))
        .map(([key, each]) => key + ":" + show(each))})`;

const unset = {};

const Keeper = {
  outputSchema: "r:(rows:{(kept)}, own:chararray)",
  start() { this.kept = []; this.same = this.kept; this.own = own(); this.unset = [unset]; },
  add(value) { this.same.push([value]); },
  merge(other) { other.kept.forEach(row => this.same.push(row)); },
  result() {
    return [this.kept, (show(this.own) === show(own()) && this.unset[0] === unset ? "True " : "False ") + this.kept.length];
  },
};

const Unstarted = like(Mean, { start: undefined });

function plain(x) { return x; }
