REGISTER acme.jar;
SET pig.datetime.default.tz 'America/New_York';
DEFINE Reverse com.acme.Reverse();
DEFINE IsCsv com.acme.HasExtension('csv');
DEFINE Mean com.acme.Mean();
DEFINE Word com.acme.Line('words');
DEFINE Smallest TOP('ASC');
DEFINE TryDate Try('ToDate');
DEFINE Initcap HiveUDF('initcap');
DEFINE HiveMax HiveUDAF('max');
DEFINE Shout Script('jython', 'udfs.py', 'shout');
DEFINE Letters ScriptAggregate('jython', 'udfs.py', 'Letters');
DEFINE Twice Script('javascript', 'udfs.js', 'twice');

files = LOAD 'files.csv' USING CsvStorage() AS (owner:chararray, name:chararray, size:long, saved);
tables = FILTER files BY IsCsv(name);
rows = FOREACH tables GENERATE
    Initcap(owner) AS owner,
    CONCAT(Shout(Reverse(name)), Word(SIZE(name))) AS label,
    ROUND(Twice(size)) AS size,
    TryDate(saved) AS saved;
summary = FOREACH (GROUP rows BY owner) GENERATE
    group, Mean(rows.size), SUM(rows.size), HiveMax(rows.size), MIN(rows.saved), Smallest(1, 0, rows.label),
    Letters(rows.owner);
DUMP summary;
