REGISTER target/${artifactId}.jar;
DEFINE Reverse ${package}.Reverse();
DEFINE IsCsv ${package}.HasExtension('csv');
DEFINE Mean ${package}.Mean();

files = LOAD 'files.tsv' AS (name:chararray, size:long);
tables = FILTER files BY IsCsv(name);
reversed = FOREACH tables GENERATE Reverse(name);
mean = FOREACH (GROUP tables ALL) GENERATE Mean(tables.size);
DUMP reversed;
DUMP mean;
