// For USING javascript.

initials.outputSchema = "initials:chararray";

function initials(name) {
  return name?.match(/\S+/g)?.map(word => Array.from(word)[0].toUpperCase()).join("");
}
