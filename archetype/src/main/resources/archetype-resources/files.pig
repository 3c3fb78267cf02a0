REGISTER target/${artifactId}.jar;
DEFINE Batches ${package}.Batches();
DEFINE Extension ${package}.Extension();
DEFINE IsCsv ${package}.HasExtension('csv');
DEFINE Tally ${package}.Tally();
%default limit 200

files = LOAD 'files.tsv' AS (name:chararray, size:long);

tables = FILTER files BY IsCsv(name);
batches = FOREACH (GROUP tables ALL) {
  sorted = ORDER tables BY name;
  GENERATE FLATTEN(Batches(sorted, $limit));
};
DUMP batches;

extensions = FOREACH files GENERATE Extension(name);
tally = FOREACH (GROUP extensions ALL) GENERATE Tally(extensions);
DUMP tally;
