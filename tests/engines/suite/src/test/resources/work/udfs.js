twice.outputSchema = "twice:long";
function twice(n) {
  return n + n;
}
